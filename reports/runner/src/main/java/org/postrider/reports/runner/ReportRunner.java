package org.postrider.reports.runner;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.postrider.model.definition.Format;
import org.postrider.model.settings.HistorySettings;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.Databases;
import org.postrider.reports.api.FileType;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.RenderSummary;
import org.postrider.reports.api.ReportEngine;
import org.postrider.reports.api.ReportException;
import org.postrider.schema.Store;
import org.postrider.schema.table.Claim;
import org.postrider.schema.table.HistoryRecord;
import org.postrider.schema.table.ResultKey;
import org.postrider.schema.table.Run;
import org.postrider.schema.table.StoredResult;

/** Renders reports for tasks. A run queries once, and all its attempts, on any node, get the same bytes. */
public final class ReportRunner {
    private final Store store;
    private final ReportEngine engine;
    private final Databases databases;
    private final SharedResults results;
    private final SharedResults.Keeping asSent;

    public ReportRunner(Store store, ReportEngine engine, Databases databases, HistorySettings history) {
        this.store = store;
        this.engine = engine;
        this.databases = databases;
        results = new SharedResults(store);
        asSent = new SharedResults.Keeping(history.keepFiles(), history.maxFileSize());
    }

    /**
     * How files of a format are named.
     *
     * @throws InvalidValueException if this installation has no such format
     */
    public FileType fileType(Format format) {
        if (!engine.formats().contains(format.name())) {
            throw new InvalidValueException(Words.unknown("format", format.name(), engine.formats()));
        }
        return engine.fileType(format);
    }

    public Content render(Order order, Format format, Claim claim, Cancellation cancellation)
            throws ReportException, BusyException, IOException {
        ResultKey key = ResultKeys.file(
                order.run().id(), order.report().name(), order.parameters().texts(), format);
        RenderRequest request = order.request();
        return results.obtain(key, claim, asSent, out -> {
            if (!order.sharesRows()) {
                return engine.render(request, format, databases.live(cancellation), out);
            }
            try (Content rows =
                    results.obtain(ResultKeys.rows(order), claim, asSent, recorder(request, cancellation))) {
                return render(request, format, rows, out);
            }
        });
    }

    /** The file that a record sent or is to send, if it is still kept. */
    public Optional<StoredResult> sent(HistoryRecord record) {
        Run run = record.run();
        return run == null || record.rowCount() == null
                ? Optional.empty()
                : record.plan()
                        .map(plan -> ResultKeys.file(
                                run.id(), String.valueOf(record.subject().report()), plan.parameters(), plan.format()))
                        .flatMap(key ->
                                store.transaction(tables -> tables.results().find(key.key())))
                        .filter(result -> result.state() == StoredResult.State.STORED);
    }

    public Content open(StoredResult result) throws IOException {
        return results.download(result);
    }

    private SharedResults.Maker recorder(RenderRequest request, Cancellation cancellation) {
        return out -> new RenderSummary(
                RecordedRows.record(engine.queries(request), databases.live(cancellation), out), List.of());
    }

    private RenderSummary render(RenderRequest request, Format format, Content rows, OutputStream out)
            throws ReportException, IOException {
        RenderSummary summary =
                engine.render(request, format, RecordedRows.replay(engine.queries(request), rows.bytes()), out);
        return new RenderSummary(
                summary.rows(),
                Stream.concat(rows.notes().stream(), summary.warnings().stream())
                        .toList());
    }
}
