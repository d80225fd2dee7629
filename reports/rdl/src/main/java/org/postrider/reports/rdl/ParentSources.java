package org.postrider.reports.rdl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;

/** Has the parent run a render process's queries, so that the process needs no connection and no secret. */
record ParentSources(RenderPipe pipe) implements DataSources {
    @Override
    public Rows query(Query query) throws ReportException {
        var first = (RenderPipe.Page) ask(new RenderPipe.Ask(query));
        return new Rows() {
            private RenderPipe.Page page = first;
            private int at = -1;

            @Override
            public List<Column> columns() {
                return page.columns();
            }

            @Override
            public boolean next() throws ReportException {
                if (++at == page.rows().size() && !page.isLast()) {
                    page = (RenderPipe.Page) ask(new RenderPipe.NextPage());
                    at = 0;
                }
                return at < page.rows().size();
            }

            @Override
            public @Nullable Object value(int column) {
                return page.rows().get(at)[column];
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public void commit() throws ReportException {
        ask(new RenderPipe.Commit());
    }

    private RenderPipe.Message ask(RenderPipe.Message question) throws ReportException {
        pipe.send(question);
        RenderPipe.Message answer = pipe.receive();
        if (answer instanceof RenderPipe.Failure failure) {
            throw failure.reason();
        }
        return answer;
    }
}
