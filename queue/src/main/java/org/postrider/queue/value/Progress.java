package org.postrider.queue.value;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.schema.sql.Json;
import org.postrider.schema.sql.Texts;

/** Holds what a task has found out so far, which outlives the attempt. */
public record Progress(
        @Nullable String target,
        @Nullable Long rowCount,
        @Nullable String userDataJson) {
    public static Progress of(@Nullable String target, @Nullable Long rowCount, Map<String, String> userData) {
        return new Progress(Texts.prose(target), rowCount, userData.isEmpty() ? null : Json.write(userData));
    }
}
