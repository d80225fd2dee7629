package org.postrider.cli.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.cli.wiring.Wiring;
import org.postrider.config.yaml.MistakesException;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;
import org.postrider.reports.api.Session;

/** A report whose rows stand in its file needs no configuration, so that is read only for a query. */
final class SessionOnDemand implements Session {
    private final Wiring wiring;
    private final Cancellation cancellation;
    private @Nullable Session live;

    SessionOnDemand(Wiring wiring, Cancellation cancellation) {
        this.wiring = wiring;
        this.cancellation = cancellation;
    }

    @Override
    public Rows query(Query query) throws ReportException {
        if (live == null) {
            try {
                live = wiring.databases().live(cancellation);
            } catch (InvalidValueException | MistakesException e) {
                throw new InvalidValueException(
                        e.getMessage() + "\nThe report queries the data source " + Words.quote(query.dataSource())
                                + ". To try it without one, add --sample-data or --data.",
                        e);
            }
        }
        return live.query(query);
    }

    @Override
    public void commit() throws ReportException {
        if (live != null) {
            live.commit();
        }
    }

    @Override
    public Cancellation cancellation() {
        return cancellation;
    }

    @Override
    public List<String> notes() {
        return live == null ? List.of() : live.notes();
    }

    @Override
    public void close() {
        if (live != null) {
            live.close();
        }
    }
}
