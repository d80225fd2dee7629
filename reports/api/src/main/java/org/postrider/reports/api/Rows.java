package org.postrider.reports.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A result that is read once, forwards, and never held whole. */
public interface Rows extends AutoCloseable {
    List<Column> columns();

    /** Moves to the next row; false after the last. */
    boolean next() throws ReportException;

    /**
     * Returns the current row's value in a column, counted from 0. It is null, or of a class that {@link Column.Type}
     * names.
     */
    @Nullable
    Object value(int column);

    /** Returns a copy of the current row. */
    default @Nullable Object[] values() {
        @Nullable Object[] row = new Object[columns().size()];
        for (int i = 0; i < row.length; i++) {
            row[i] = value(i);
        }
        return row;
    }

    @Override
    void close();

    /** Returns about how many bytes a row's values have. */
    static long size(@Nullable Object[] row) {
        long size = 16;
        for (Object value : row) {
            size += value instanceof String text ? text.length() : value instanceof byte[] bytes ? bytes.length : 0;
            size += 16;
        }
        return size;
    }
}
