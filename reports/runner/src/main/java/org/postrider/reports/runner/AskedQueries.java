package org.postrider.reports.runner;

import java.time.ZonedDateTime;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.ReportEngine;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;

/** Notes the text and the values of each query that a report asks. A recording keeps only their names. */
final class AskedQueries implements DataSources {
    private final DataSources answers;
    private final Set<Query> asked = new HashSet<>();

    private AskedQueries(DataSources answers) {
        this.answers = answers;
    }

    /**
     * Tells whether one request asks nothing but what another does, given the answers that were recorded for the other.
     */
    static boolean areAmong(
            ReportEngine engine, RenderRequest request, RenderRequest recorded, Supplier<DataSources> recording)
            throws ReportException {
        var known = new AskedQueries(recording.get());
        engine.fetch(recorded, known);
        var wanted = new AskedQueries(recording.get());
        try {
            engine.fetch(request, wanted);
        } catch (ReportException e) {
            // A report that has asked something else may well fail on the answer, or find none.
            if (known.asked.containsAll(wanted.asked)) {
                throw e;
            }
        }
        return known.asked.containsAll(wanted.asked);
    }

    @Override
    public Rows query(Query query) throws ReportException {
        asked.add(query);
        return answers.query(query);
    }

    @Override
    public Optional<ZonedDateTime> recordedFor() throws ReportException {
        return answers.recordedFor();
    }

    @Override
    public Cancellation cancellation() {
        return answers.cancellation();
    }
}
