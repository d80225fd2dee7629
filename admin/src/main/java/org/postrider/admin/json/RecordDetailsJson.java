package org.postrider.admin.json;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.postrider.admin.Inspector;
import org.postrider.queue.value.Plan;
import org.postrider.queue.value.StoredResult;
import org.postrider.schema.sql.Json;

/** Writes the details of one record as JSON. */
public final class RecordDetailsJson {
    private RecordDetailsJson() {}

    public static JsonObject of(Inspector.RecordDetails details, List<JsonObject> files) {
        Optional<Plan> plan = details.entry().record().plan();
        var versions = new JsonObject();
        details.versions().forEach(version -> versions.put(version.key().kind().label(), version.number()));
        return RecordJson.of(details.entry())
                .put("parameters", plan.map(it -> Json.plain(it.parameters())).orElse(Map.of()))
                .put("format", plan.map(Plan::formatNames))
                .put("versions", versions)
                .put(
                        "attemptLog",
                        details.attempts().stream()
                                .map(it -> new JsonObject()
                                        .put("number", it.number())
                                        .put("node", it.node())
                                        .put("startedAt", it.startedAt())
                                        .put("finishedAt", it.finishedAt())
                                        .put("status", it.status())
                                        .put("message", it.message()))
                                .toList())
                .put("files", files);
    }

    public static JsonObject ofFile(String name, StoredResult file) {
        return new JsonObject().put("name", name).put("size", file.size());
    }
}
