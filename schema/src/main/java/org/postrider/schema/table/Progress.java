package org.postrider.schema.table;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a task has found out so far, which outlives the attempt. */
public record Progress(@Nullable String target, @Nullable Long rowCount, Map<String, String> userData) {}
