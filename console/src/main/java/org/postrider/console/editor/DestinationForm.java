package org.postrider.console.editor;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postrider.console.http.Input;
import org.postrider.model.definition.Delivery;
import org.postrider.model.settings.ChannelKind;
import org.postrider.model.text.InvalidValueException;

/** The editor's fields under "Where to", to and from the keys of a {@code deliver} entry. */
final class DestinationForm {
    /** A field that holds the value of one key is named by this and the key. */
    private static final String PREFIX = "deliver.";

    private static final Map<ChannelKind, List<String>> TEXTS = Map.of(
            ChannelKind.MAIL,
            List.of("to", "cc", "bcc", "replyTo", "from", "subject", "name", "priority"),
            ChannelKind.CHAT,
            List.of("subject", "body", "name"),
            ChannelKind.FILES,
            List.of("path", "name", "writeMode"));

    /** These keys have text areas. Any other field holds one line. */
    private static final Set<String> WITH_LINES =
            Set.of("to", "cc", "bcc", "replyTo", "body", "markdownBody", "htmlBody");

    /** The field {@code writtenIn} names the markup of a mail's message, which decides the key that gets it. */
    private static final Map<String, String> BODY_KEYS = Map.of("markdown", "markdownBody", "html", "htmlBody");

    private static final Pattern PLACE_OF_REPORT = Pattern.compile("(?i)<report[\\s/>]");

    private DestinationForm() {}

    /** Converts the form to keys. The fields of other kinds of channel, which come without JavaScript, do not count. */
    static Map<String, Object> keys(Input form, ChannelKind kind) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("via", form.required("via"));
        keys.put("format", form.required("format"));
        TEXTS.getOrDefault(kind, List.of()).stream()
                .filter(key -> !form.typed(PREFIX + key).isEmpty())
                .forEach(key -> keys.put(key, form.typed(PREFIX + key)));
        if (kind == ChannelKind.MAIL) {
            addMailKeys(form, keys);
        } else if (kind == ChannelKind.CHAT && form.has("only", "file")) {
            keys.put("includeLink", "false");
        } else if (kind == ChannelKind.CHAT && form.has("only", "link")) {
            keys.put("includeReport", "false");
        }
        return keys;
    }

    /** Fills a form with those of a delivery's settings that a browser would send back as they are. */
    static void fill(Delivery delivery, Map<String, List<String>> form) {
        Map<String, String> texts = new HashMap<>();
        delivery.settings().forEach((key, value) -> texts.put(key, String.join(", ", value.items())));
        texts.entrySet().stream()
                .filter(it -> fitsItsField(it.getKey(), it.getValue()))
                .forEach(it -> form.put(PREFIX + it.getKey(), List.of(it.getValue())));
        BODY_KEYS.forEach((markup, key) -> {
            List<String> body = form.remove(PREFIX + key);
            if (body != null) {
                form.put(PREFIX + "body", body);
                form.put("writtenIn", List.of(markup));
            }
        });
        form.put("via", List.of(delivery.via()));
        form.put("format", List.of(delivery.formats().get(0).name()));
        if ("false".equals(texts.get("includeReport"))) {
            form.put("only", List.of("link"));
            return;
        }
        form.put("attach", List.of("true"));
        if ("false".equals(texts.get("includeLink"))) {
            form.put("only", List.of("file"));
        }
    }

    private static void addMailKeys(Input form, Map<String, Object> keys) {
        String body = form.typed(PREFIX + "body");
        String bodyKey = BODY_KEYS.getOrDefault(form.typed("writtenIn"), "body");
        if (!body.isEmpty()) {
            keys.put(bodyKey, body);
        }
        Stream.of("inline", "includeLink", "zip")
                .filter(key -> form.flag(PREFIX + key))
                .forEach(key -> keys.put(key, "true"));
        if (!form.flag("attach")) {
            boolean isPlaced =
                    !bodyKey.equals("body") && PLACE_OF_REPORT.matcher(body).find();
            if (!isPlaced && !keys.containsKey("inline") && !keys.containsKey("includeLink")) {
                throw new InvalidValueException("this mail would hold no report; attach it, show it or link to it");
            }
            keys.put("includeReport", "false");
        }
    }

    /** A blank field counts as not given, and a browser takes the line breaks out of a field of one line. */
    private static boolean fitsItsField(String key, String text) {
        return !text.isBlank() && (WITH_LINES.contains(key) || !(text.contains("\n") || text.contains("\r")));
    }
}
