package org.postrider.schema.table;

import java.util.Map;
import org.postrider.model.definition.Format;
import org.postrider.model.text.Ordered;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import tools.jackson.databind.JsonNode;

/**
 * What a task is to do, with every placeholder filled in.
 *
 * @param sharesRows whether its run needs the same rows in another format too
 */
public record Plan(
        Work work, Map<String, Value> parameters, Format format, Map<String, Value> settings, boolean sharesRows) {
    /** Stored by label, so none may be renamed. */
    public enum Work {
        DELIVER
    }

    public Plan {
        parameters = Ordered.copyOf(parameters);
        settings = Ordered.copyOf(settings);
    }

    String toJson() {
        return Json.write(Map.of(
                "work", Words.label(work),
                "parameters", Json.plain(parameters),
                "format", format.name(),
                "options", format.options(),
                "settings", Json.plain(settings),
                "sharesRows", sharesRows));
    }

    static Plan fromJson(String json) {
        JsonNode plan = Json.read(json);
        return new Plan(
                Words.parse(Work.class, "work", plan.path("work").asString()),
                Json.values(plan.path("parameters")),
                new Format(plan.path("format").asString(), Json.texts(plan.path("options"))),
                Json.values(plan.path("settings")),
                plan.path("sharesRows").asBoolean());
    }
}
