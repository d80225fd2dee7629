package org.postrider.reports.runner;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Sizes;
import org.postrider.model.text.Words;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.ReportEngine;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;
import org.postrider.schema.sql.Texts;

/** Passes queries on, and writes their answers down in the format of {@link RecordedRows} as they are read. */
final class Recording implements DataSources {
    private final DataSources live;
    private final DataOutputStream out;
    private final long largest;
    private long count;
    private long size;

    private Recording(DataSources live, DataOutputStream out, long largest) {
        this.live = live;
        this.out = out;
        this.largest = largest;
    }

    /**
     * Records all that a report asks, and returns its number of rows.
     *
     * @param largest in bytes; a recording stops and fails as soon as it is larger
     */
    static long of(ReportEngine engine, RenderRequest request, DataSources live, OutputStream target, long largest)
            throws ReportException, IOException {
        var out = new DataOutputStream(new BufferedOutputStream(target, 1 << 16));
        out.writeByte(RecordedRows.FORMAT);
        out.writeUTF(request.due().toString());
        long rows = engine.fetch(request, new Recording(live, out, largest));
        out.writeUTF(RecordedRows.END);
        out.flush();
        return rows;
    }

    @Override
    public Cancellation cancellation() {
        return live.cancellation();
    }

    @Override
    public void commit() throws ReportException {
        live.commit();
    }

    @Override
    public Rows query(Query query) throws ReportException {
        Rows rows = live.query(query);
        List<Column> columns = rows.columns();
        try {
            out.writeUTF(Texts.digest(query.name()));
            out.writeInt(columns.size());
            for (Column column : columns) {
                out.writeUTF(column.name());
                out.writeUTF(column.type().name());
            }
        } catch (IOException e) {
            rows.close();
            throw new UncheckedIOException(e.getMessage(), e);
        }
        return new Rows() {
            @Override
            public List<Column> columns() {
                return columns;
            }

            @Override
            public boolean next() throws ReportException {
                return copyNext(rows, columns);
            }

            @Override
            public @Nullable Object value(int column) {
                return rows.value(column);
            }

            @Override
            public void close() {
                rows.close();
            }
        };
    }

    private boolean copyNext(Rows rows, List<Column> columns) throws ReportException {
        boolean more = rows.next();
        try {
            out.writeBoolean(more);
            for (int i = 0; more && i < columns.size(); i++) {
                write(columns.get(i).type(), rows.value(i));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
        count += more ? 1 : 0;
        if (size > largest) {
            throw ReportException.permanent(
                    "after " + Words.count(count, "row") + " it has more than history.maxSnapshotSize, "
                            + Sizes.format(largest) + "; raise that, or select less",
                    null);
        }
        return more;
    }

    private void write(Column.Type type, @Nullable Object value) throws IOException {
        size += Integer.BYTES;
        if (value == null) {
            out.writeInt(-1);
            return;
        }
        byte[] bytes = RecordedValues.write(type, value);
        out.writeInt(bytes.length);
        out.write(bytes);
        size += bytes.length;
    }
}
