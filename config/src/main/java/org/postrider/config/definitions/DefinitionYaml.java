package org.postrider.config.definitions;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.postrider.config.yaml.MistakesException;
import org.postrider.config.yaml.Node;
import org.postrider.config.yaml.Problem;
import org.postrider.config.yaml.Problems;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.DefinitionText;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.text.InvalidValueException;

/** Converts definitions to and from the YAML that the store keeps and {@code export} prints. */
public final class DefinitionYaml implements DefinitionText {
    @Override
    public String write(Definition definition) {
        return YamlText.of(DefinitionKeys.of(definition).map());
    }

    @Override
    public Definition read(Key key, String text) {
        var problems = new Problems();
        try {
            Optional<Definition> definition = Node.parse("the stored " + key, text, problems).stream()
                    .findFirst()
                    .flatMap(root -> root.attempt(node -> new DefinitionParser(ReferenceScope.STORED).read(key, node)));
            problems.throwIfAnyMistake();
            return definition.orElseThrow(() -> new InvalidValueException(unreadable(key, "it is empty")));
        } catch (MistakesException e) {
            Problem first = e.mistakes().get(0);
            throw new InvalidValueException(
                    unreadable(key, "line " + Math.max(1, first.place().line()) + ": " + first.message()), e);
        }
    }

    private static String unreadable(Key key, String reason) {
        return "the stored " + key + " cannot be read (" + reason
                + "); apply it again, or upgrade if a newer Postrider applied it";
    }

    /** Returns one file that holds them all. */
    public String export(List<Definition> definitions) {
        return YamlText.of(sections(definitions));
    }

    /**
     * Puts the definitions that no file manages under a key that {@code apply} ignores. Otherwise a file that began as
     * an export would later undo the changes that subscribers have made since.
     *
     * @param unreadable the texts that cannot be read, which go under another such key, so that the file shows its gaps
     */
    public Map<String, Object> sections(
            List<Definition> inFiles, List<Definition> others, Map<Key, String> unreadable) {
        Map<String, Object> sections = sections(inFiles);
        if (!others.isEmpty()) {
            sections.put("x-console", sections(others));
        }
        if (!unreadable.isEmpty()) {
            Map<String, Map<String, String>> texts = new LinkedHashMap<>();
            unreadable.forEach((key, text) -> texts.computeIfAbsent(key.kind().plural(), it -> new TreeMap<>())
                    .put(key.name(), text));
            sections.put("x-unreadable", texts);
        }
        return sections;
    }

    /** Returns the definitions as maps, lists and scalars. */
    public Map<String, Object> sections(List<Definition> definitions) {
        Map<String, Object> sections = new LinkedHashMap<>();
        for (Kind kind : Kind.values()) {
            Map<String, Object> section = new TreeMap<>();
            definitions.stream().filter(it -> it.kind() == kind).forEach(it -> section.put(it.name(), keys(it)));
            if (!section.isEmpty()) {
                sections.put(kind.plural(), section);
            }
        }
        return sections;
    }

    public Map<String, Object> keys(Definition definition) {
        return DefinitionKeys.of(definition).map();
    }
}
