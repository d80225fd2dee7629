package org.postrider.schema.table;

import org.jspecify.annotations.Nullable;

/**
 * The right to work on a task. Each claim raises the fence, so a stalled node cannot undo its successor's work.
 *
 * @param lane null unless later runs wait for this attempt
 * @param retries how many it has used
 * @param cancelledBy who has withdrawn it, if somebody has
 */
public record Claim(
        long id,
        long fence,
        @Nullable String lane,
        int retries,
        int lostLeases,
        @Nullable String cancelledBy) {}
