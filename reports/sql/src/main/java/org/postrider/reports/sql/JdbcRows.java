package org.postrider.reports.sql;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;

/** The worker's side of a query: it hands out the rows of one page, and then waits for the next. */
final class JdbcRows implements Rows {
    private final RunningQuery query;
    private final Watchdog watchdog;
    private final Consumer<List<String>> onEnd;
    private RunningQuery.Page page;
    private int at = -1;

    /** Runs the query up to its first rows. {@code onEnd} gets its notes when the last have been fetched. */
    JdbcRows(RunningQuery query, Watchdog watchdog, Consumer<List<String>> onEnd) throws ReportException {
        this.query = query;
        this.watchdog = watchdog;
        this.onEnd = onEnd;
        page = fetch();
    }

    @Override
    public List<Column> columns() {
        return query.columns();
    }

    @Override
    public boolean next() throws ReportException {
        at++;
        while (at >= page.rows().size() && !page.isLast()) {
            page = fetch();
            at = 0;
        }
        return at < page.rows().size();
    }

    @Override
    public @Nullable Object value(int column) {
        return page.rows().get(at)[column];
    }

    @Override
    public void close() {
        if (!page.isLast()) {
            watchdog.giveUp();
        }
        watchdog.close();
    }

    private RunningQuery.Page fetch() throws ReportException {
        RunningQuery.Page fetched = watchdog.call(query::nextPage);
        if (fetched.isLast()) {
            onEnd.accept(fetched.notes());
        }
        return fetched;
    }
}
