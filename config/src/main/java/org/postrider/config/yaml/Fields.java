package org.postrider.config.yaml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;

/**
 * A mapping with fixed keys, in any letter case. Ask for every key, call {@link #end}, and only then use the answers:
 * by then each required one is present.
 */
public final class Fields {
    private final Node node;
    private final Map<String, Node> unread = new LinkedHashMap<>();
    private final List<String> known = new ArrayList<>();
    private final List<String> missing = new ArrayList<>();
    private boolean failed;

    Fields(Node node) {
        this.node = node;
        for (Node entry : node.entries()) {
            Node first = unread.putIfAbsent(lower(entry.name()), entry);
            if (first != null) {
                node.problems()
                        .mistake(
                                entry.keyPlace(),
                                Words.quote(entry.name()) + " is also on line "
                                        + first.keyPlace().line() + "; keep one of them");
            }
        }
    }

    public <T> Optional<T> optional(String key, Function<Node, T> reader) {
        known.add(key);
        Node entry = unread.remove(lower(key));
        if (entry == null) {
            return Optional.empty();
        }
        Optional<T> value = entry.attempt(reader);
        failed |= value.isEmpty();
        return value;
    }

    public <T> Optional<T> required(String key, Function<Node, T> reader) {
        if (!has(key)) {
            missing.add(key);
        }
        return optional(key, reader);
    }

    /** Reads the one key that is there, of several that exclude each other. */
    public <T> Optional<T> oneOf(List<Map.Entry<String, Function<Node, T>>> choices) {
        List<String> keys = choices.stream().map(Map.Entry::getKey).toList();
        List<String> present = keys.stream().filter(this::has).toList();
        if (present.size() > 1) {
            node.at(present.get(1))
                    .mistake(present.get(0) + " and " + present.get(1) + " exclude each other; keep one of them");
            failed = true;
        } else if (present.isEmpty()) {
            missing.add("one of " + String.join(", ", keys));
        }
        List<T> values = choices.stream()
                .flatMap(choice -> optional(choice.getKey(), choice.getValue()).stream())
                .toList();
        return values.stream().findFirst();
    }

    /** Tells whether a key is there and has not been read yet. */
    public boolean has(String key) {
        return unread.containsKey(lower(key));
    }

    /** Reads every key that has not been asked for, on behalf of somebody who knows them. */
    public <T> Map<String, T> rest(Function<Node, T> reader) {
        Map<String, T> rest = new LinkedHashMap<>();
        for (Node entry : List.copyOf(unread.values())) {
            optional(entry.name(), reader).ifPresent(value -> rest.put(entry.name(), value));
        }
        return rest;
    }

    /** Passes over the keys that start with {@code x-}, which are there to hold anchors. */
    public void skipExtensions() {
        unread.keySet().removeIf(key -> key.startsWith("x-"));
    }

    /** Notes unknown and missing keys, and gives up this mapping if a value that it needs is wrong or missing. */
    public void end() {
        failed |= !missing.isEmpty();
        for (Node entry : unread.values()) {
            node.problems().mistake(entry.keyPlace(), Words.unknown("key", entry.name(), known));
            // One slip is one mistake: the key that was meant is not also reported as missing.
            Suggestions.nearest(entry.name(), known)
                    .ifPresent(meant -> missing.removeIf(
                            keys -> List.of(keys.split(",? ", -1)).contains(meant)));
        }
        missing.forEach(key -> node.problems()
                .mistake(node.keyPlace(), node.name() + " needs " + (key.contains(" ") ? key : "the key " + key)));
        if (failed) {
            throw new Problems.Abandoned();
        }
    }

    /**
     * Returns a value that the mapping cannot do without, or abandons the mapping. An empty value's mistake has already
     * been noted.
     */
    public static <T> T needed(Optional<T> value) {
        return value.orElseThrow(Problems.Abandoned::new);
    }

    private static String lower(String key) {
        return key.toLowerCase(Locale.ROOT);
    }
}
