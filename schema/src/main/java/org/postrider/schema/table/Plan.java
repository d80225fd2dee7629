package org.postrider.schema.table;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Format;
import org.postrider.model.text.Ordered;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import tools.jackson.databind.JsonNode;

/**
 * What a task is to do, with every placeholder filled in.
 *
 * @param rehearsal null unless it is a sample
 */
public record Plan(
        Work work,
        Map<String, Value> parameters,
        Format format,
        Map<String, Value> settings,
        RowSource rows,
        @Nullable Rehearsal rehearsal) {
    /** Stored by label, so none may be renamed. */
    public enum Work {
        DELIVER,
        /** Waits until a run may start, and then gives way to its notifications. */
        PREPARE,
        SNAPSHOT,
        HISTORY,
        FILL_CACHE
    }

    /**
     * Where the report's rows come from.
     *
     * @param shared whether the run needs the same rows in another format too
     * @param snapshotKey the result that stands in for the query, if one does
     * @param live whether somebody has asked for a new query, whatever is cached
     */
    public record RowSource(boolean shared, @Nullable String snapshotKey, boolean live) {}

    public Plan {
        parameters = Ordered.copyOf(parameters);
        settings = Ordered.copyOf(settings);
    }

    /** For work that delivers nothing. */
    public static Plan of(Work work, Map<String, Value> parameters) {
        return new Plan(work, parameters, Format.DEFAULT, Map.of(), new RowSource(false, null, false), null);
    }

    public Plan live() {
        return new Plan(work, parameters, format, settings, new RowSource(rows.shared(), null, true), rehearsal);
    }

    public Plan asSample(Rehearsal sample, Map<String, Value> newSettings) {
        return new Plan(work, parameters, format, newSettings, rows, sample);
    }

    String toJson() {
        Map<String, @Nullable Object> plan = new LinkedHashMap<>();
        plan.put("work", Words.label(work));
        plan.put("parameters", Json.plain(parameters));
        plan.put("format", format.name());
        plan.put("options", format.options());
        plan.put("settings", Json.plain(settings));
        plan.put("sharesRows", rows.shared());
        plan.put("snapshot", rows.snapshotKey());
        plan.put("live", rows.live());
        plan.put("rehearsal", rehearsal == null ? null : rehearsal.plain());
        plan.values().removeIf(Objects::isNull);
        return Json.write(plan);
    }

    static Plan fromJson(String json) {
        JsonNode plan = Json.read(json);
        return new Plan(
                Words.parse(Work.class, "work", plan.path("work").asString()),
                Json.values(plan.path("parameters")),
                new Format(plan.path("format").asString(), Json.texts(plan.path("options"))),
                Json.values(plan.path("settings")),
                new RowSource(
                        plan.path("sharesRows").asBoolean(),
                        plan.has("snapshot") ? plan.path("snapshot").asString() : null,
                        plan.path("live").asBoolean()),
                plan.has("rehearsal")
                        ? Rehearsal.fromJson(plan.path("rehearsal").toString())
                        : null);
    }
}
