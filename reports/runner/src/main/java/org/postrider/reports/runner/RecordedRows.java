package org.postrider.reports.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Sizes;
import org.postrider.model.text.Words;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;

/**
 * The answers to a report's queries, one after another, with their types. This is a stored format: a later version
 * must read what this one wrote.
 */
final class RecordedRows {
    private static final int FORMAT = 1;

    private RecordedRows() {}

    /**
     * Returns the number of rows.
     *
     * @param largest in bytes; a recording stops and fails as soon as it is larger
     */
    static long record(List<Query> queries, DataSources live, OutputStream target, long largest)
            throws ReportException, IOException {
        var out = new DataOutputStream(new BufferedOutputStream(target, 1 << 16));
        out.writeByte(FORMAT);
        long count = 0;
        long size = 0;
        for (Query query : queries) {
            try (Rows rows = live.query(query)) {
                List<Column> columns = rows.columns();
                out.writeInt(columns.size());
                for (Column column : columns) {
                    out.writeUTF(column.name());
                    out.writeUTF(column.type().name());
                }
                for (; rows.next(); count++) {
                    out.writeBoolean(true);
                    for (int i = 0; i < columns.size(); i++) {
                        size += write(rows.value(i), out);
                    }
                    if (size > largest) {
                        throw ReportException.permanent(
                                "after " + Words.count(count + 1, "row") + " it has more than history.maxSnapshotSize, "
                                        + Sizes.format(largest) + "; raise that, or select less",
                                null);
                    }
                }
                out.writeBoolean(false);
            }
        }
        out.flush();
        return count;
    }

    /** Answers the same queries from a recording. */
    static DataSources replay(List<Query> queries, Spool recording) {
        return query -> {
            try {
                var in = new DataInputStream(new BufferedInputStream(recording.open(), 1 << 16));
                if (in.readByte() != FORMAT) {
                    throw ReportException.permanent("a newer Postrider stored these rows; upgrade this one", null);
                }
                for (int earlier = queries.indexOf(query); earlier > 0; earlier--) {
                    new Replay(in).skip();
                }
                return new Replay(in);
            } catch (IOException e) {
                throw unreadable(e);
            }
        };
    }

    /** Returns how many bytes it took. */
    private static int write(@Nullable Object value, DataOutputStream out) throws IOException {
        if (value == null) {
            out.writeInt(-1);
            return Integer.BYTES;
        }
        // Each type's own text is exact, and unlike serialisation it stays readable.
        byte[] bytes = value instanceof byte[] raw ? raw : value.toString().getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
        return Integer.BYTES + bytes.length;
    }

    private static @Nullable Object read(Column.Type type, DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0) {
            return null;
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        String text = type == Column.Type.BINARY ? "" : new String(bytes, UTF_8);
        return switch (type) {
            case TEXT -> text;
            case INTEGER -> Long.valueOf(text);
            case DECIMAL -> new BigDecimal(text);
            case FLOAT -> Double.valueOf(text);
            case BOOLEAN -> Boolean.valueOf(text);
            case DATE -> LocalDate.parse(text);
            case DATETIME -> LocalDateTime.parse(text);
            case DATETIME_WITH_OFFSET -> OffsetDateTime.parse(text);
            case BINARY -> bytes;
        };
    }

    private static ReportException unreadable(IOException e) {
        return ReportException.temporary("the stored rows cannot be read: " + e, e);
    }

    private static final class Replay implements Rows {
        private final DataInputStream in;
        private final List<Column> columns = new ArrayList<>();
        private final @Nullable Object[] row;

        Replay(DataInputStream in) throws IOException {
            this.in = in;
            row = new Object[in.readInt()];
            while (columns.size() < row.length) {
                columns.add(new Column(in.readUTF(), Column.Type.valueOf(in.readUTF())));
            }
        }

        void skip() throws ReportException {
            boolean more = true;
            while (more) {
                more = next();
            }
        }

        @Override
        public List<Column> columns() {
            return List.copyOf(columns);
        }

        @Override
        public boolean next() throws ReportException {
            try {
                boolean more = in.readBoolean();
                for (int i = 0; more && i < row.length; i++) {
                    row[i] = read(columns.get(i).type(), in);
                }
                return more;
            } catch (IOException e) {
                throw unreadable(e);
            }
        }

        @Override
        public @Nullable Object value(int column) {
            return row[column];
        }

        @Override
        public void close() {}
    }
}
