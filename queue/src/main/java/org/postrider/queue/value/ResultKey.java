package org.postrider.queue.value;

import org.jspecify.annotations.Nullable;

/**
 * The key under which a result is stored.
 *
 * @param runId null unless it belongs to one run
 */
public record ResultKey(String key, String report, @Nullable Long runId) {}
