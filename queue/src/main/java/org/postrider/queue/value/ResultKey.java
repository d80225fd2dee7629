package org.postrider.queue.value;

import org.jspecify.annotations.Nullable;

/**
 * What a result is known by.
 *
 * @param runId null unless it belongs to one run
 */
public record ResultKey(String key, String report, @Nullable Long runId) {}
