package org.postrider.reports.rdl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;

/** Answers what {@link ParentSources} asks. The sources must close their own rows, as {@link KeptAnswers} does. */
final class QueryServer {
    private static final long BYTES_AT_ONCE = 200_000;

    private final DataSources sources;
    private @Nullable Rows open;

    QueryServer(DataSources sources) {
        this.sources = sources;
    }

    RenderPipe.Message answer(RenderPipe.Message question) {
        try {
            if (question instanceof RenderPipe.Commit) {
                sources.commit();
                return question;
            }
            if (question instanceof RenderPipe.Ask ask) {
                open = sources.query(ask.query());
            }
            return nextPage(requireNonNull(open));
        } catch (ReportException e) {
            return new RenderPipe.Failure(e);
        }
    }

    private static RenderPipe.Page nextPage(Rows rows) throws ReportException {
        List<@Nullable Object[]> page = new ArrayList<>();
        for (long size = 0; size < BYTES_AT_ONCE; ) {
            if (!rows.next()) {
                return new RenderPipe.Page(rows.columns(), page, true);
            }
            @Nullable Object[] row = rows.values();
            page.add(row);
            size += Rows.size(row);
        }
        return new RenderPipe.Page(rows.columns(), page, false);
    }
}
