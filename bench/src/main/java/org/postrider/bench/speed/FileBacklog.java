package org.postrider.bench.speed;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.List;
import org.postrider.bench.Site;
import org.postrider.bench.Table;

/** A backlog of small reports, each delivered as a file. */
final class FileBacklog {
    static final int EVENTS = 20_000;
    static final int SUBSCRIPTIONS = 2_000;

    private FileBacklog() {}

    static void measure(Bench bench) throws Exception {
        try (var ours = new FileSite(bench, SUBSCRIPTIONS, "");
                var usual = FileSite.withDefaults(bench, SUBSCRIPTIONS);
                var peer = new DbSchedulerPeer(ours.site, bench.workers())) {
            List<Double> seconds = Bench.medians(
                    round -> ours.deliver(EVENTS, SUBSCRIPTIONS),
                    peer::deliver,
                    round -> usual.deliver(EVENTS, SUBSCRIPTIONS));
            bench.atLeast(
                    "20,000 events over 2,000 subscriptions, as CSV files",
                    Table.format("%,.0f a second", EVENTS / seconds.get(0)),
                    Table.format("db-scheduler: %,.0f a second", EVENTS / seconds.get(1)),
                    seconds.get(1) / seconds.get(0),
                    1.2);

            bench.atLeast(
                    "The same with the default settings",
                    Table.format("%,.0f a second", EVENTS / seconds.get(2)),
                    "The row above",
                    seconds.get(0) / seconds.get(2),
                    0.67);

            ServerCounts before = ServerCounts.of(ours.site);
            long written = bytesWritten(ours.site);
            ours.deliver(SUBSCRIPTIONS, SUBSCRIPTIONS);
            bench.figures()
                    .add(
                            "For each file, in a backlog",
                            ServerCounts.of(ours.site).since(before).each(SUBSCRIPTIONS));
            bench.figures()
                    .add(
                            "Redo log for each file",
                            Table.format("%.1f kB", (bytesWritten(ours.site) - written) / 1e3 / SUBSCRIPTIONS));
            bench.figures().add("The processor's memory after that", Latency.memory(ours.processor));
        }
    }

    private static long bytesWritten(Site site) throws SQLException {
        return Long.parseLong(requireNonNull(site.sql("SHOW GLOBAL STATUS LIKE 'Innodb_os_log_written'")
                .get(0)
                .get(1)));
    }
}
