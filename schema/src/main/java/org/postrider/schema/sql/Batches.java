package org.postrider.schema.sql;

import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/**
 * Statements that are run once for each of some items, in one round trip. Their SQL stays as it is written, so this is
 * the choice wherever the speed of {@link Bulk} is not needed.
 */
public final class Batches {
    private Batches() {}

    public static <T> int[] run(Handle db, String sql, Collection<T> items, BiConsumer<PreparedBatch, T> binder) {
        if (items.isEmpty()) {
            return new int[0];
        }
        try (PreparedBatch batch = fill(db, sql, items, binder)) {
            return batch.execute();
        }
    }

    /** Returns the new rows' ids, in the items' order. */
    public static <T> List<Long> insert(
            Handle db, String sql, Collection<T> items, BiConsumer<PreparedBatch, T> binder) {
        if (items.isEmpty()) {
            return List.of();
        }
        try (PreparedBatch batch = fill(db, sql, items, binder)) {
            return batch.executePreparedBatch("id").mapTo(Long.class).list();
        }
    }

    /** This serves tables whose key has more than the id. {@link Bulk} serves the others. */
    public static int[] byId(Handle db, String sql, Collection<Long> ids) {
        return run(db, sql, ids, (batch, id) -> batch.bind("id", id));
    }

    private static <T> PreparedBatch fill(
            Handle db, String sql, Collection<T> items, BiConsumer<PreparedBatch, T> binder) {
        PreparedBatch batch = db.prepareBatch(sql);
        for (T item : items) {
            binder.accept(batch, item);
            batch.add();
        }
        return batch;
    }
}
