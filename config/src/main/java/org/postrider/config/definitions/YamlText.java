package org.postrider.config.definitions;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.snakeyaml.engine.v2.events.StreamStartEvent;

/** Writes maps, lists and scalars as a person would: short lists on one line, and queries as blocks. */
public final class YamlText {
    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setSplitLines(false)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .build();

    /** Matches text that a YAML reader would take for null, a number, a time, a boolean or a merge. */
    private static final Pattern MISTAKABLE = Pattern.compile("(?i)|~|null|true|false|yes|no|on|off|<<|[\\d.:+-]+");

    private static final Pattern NEEDS_ESCAPES = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}&&[^\\n\\t]]");

    private YamlText() {}

    public static String of(Map<String, Object> root) {
        List<Event> events = new ArrayList<>();
        events.add(new StreamStartEvent());
        events.add(new DocumentStartEvent(false, Optional.empty(), Map.of()));
        add(root, events);
        events.add(new DocumentEndEvent(false));
        events.add(new StreamEndEvent());
        return new Present(SETTINGS).emitToString(events.iterator());
    }

    private static void add(Object value, List<Event> events) {
        if (value instanceof Map<?, ?> map) {
            events.add(new MappingStartEvent(Optional.empty(), Optional.empty(), true, FlowStyle.BLOCK));
            map.forEach((key, item) -> {
                add(key, events);
                add(item, events);
            });
            events.add(new MappingEndEvent());
        } else if (value instanceof List<?> list) {
            boolean isShort = list.stream().noneMatch(Map.class::isInstance)
                    && list.toString().length() <= 100;
            events.add(new SequenceStartEvent(
                    Optional.empty(), Optional.empty(), true, isShort ? FlowStyle.FLOW : FlowStyle.BLOCK));
            list.forEach(item -> add(item, events));
            events.add(new SequenceEndEvent());
        } else {
            ScalarStyle style = value instanceof String text ? style(text) : ScalarStyle.PLAIN;
            String written = value.equals(Optional.empty()) ? "null" : value.toString();
            events.add(
                    new ScalarEvent(Optional.empty(), Optional.empty(), new ImplicitTuple(true, true), written, style));
        }
    }

    /** The emitter falls back to quotes where the text does not allow the style that it is asked for. */
    private static ScalarStyle style(String text) {
        if (MISTAKABLE.matcher(text).matches()
                || needsEscapes(text)
                || !text.strip().equals(text.endsWith("\n") ? text.substring(0, text.length() - 1) : text)) {
            return ScalarStyle.DOUBLE_QUOTED;
        }
        return text.contains("\n") ? ScalarStyle.LITERAL : ScalarStyle.PLAIN;
    }

    /** A packed file is megabytes of plain ASCII, over which the pattern would take long. */
    private static boolean needsEscapes(String text) {
        return text.chars().anyMatch(it -> it < ' ' || it > '~')
                && NEEDS_ESCAPES.matcher(text).find();
    }
}
