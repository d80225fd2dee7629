package org.postrider.bench.speed;

import static java.util.stream.Collectors.joining;

import java.sql.SQLException;
import java.time.Duration;
import java.util.stream.IntStream;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;

/** An installation whose subscriptions each deliver a one-row query as a CSV file, with a processor at work. */
final class FileSite implements AutoCloseable {
    static final String QUERY = "SELECT n AS id, n * 1.5 AS total FROM thousand WHERE n = ";

    private static final String CHANNELS = "{out: {type: file, root: out}}";

    final Site site;
    final Process processor;

    private int batch;

    FileSite(Bench bench, int subscriptions, String schedule) throws Exception {
        this(bench, bench.busy(CHANNELS), subscriptions, schedule);
    }

    static FileSite withDefaults(Bench bench, int subscriptions) throws Exception {
        return new FileSite(bench, "channels: " + CHANNELS, subscriptions, "");
    }

    private FileSite(Bench bench, String settings, int subscriptions, String schedule) throws Exception {
        site = new Site(bench.machine(), settings);
        site.addNumbers();
        site.apply("reports: {one: {dataSource: dw, query: \"" + QUERY
                + ":n\", parameters: {n: integer}}}\nsubscriptions:\n"
                + IntStream.range(0, subscriptions)
                        .mapToObj(n ->
                                "  s%d: {report: one, owner: ana, parameters: {n: %d}, %s deliver: {via: out, path: '{{due:yyyy}}', name: '{{subscription}}-{{due:mmss}}'}}\n"
                                        .formatted(n, n % 1000, schedule))
                        .collect(joining()));
        processor = site.start("processor");
    }

    /** Queues events for the first so many subscriptions in turn, and returns the seconds until all are delivered. */
    double deliver(int events, int subscriptions) throws Exception {
        int year = 2000 + batch++;
        site.sql("""
                INSERT INTO event_queue (event_type, event_data, due)
                SELECT 'subscription', CONCAT('s', n MOD %1$d), '%2$d-01-01' + INTERVAL n DIV %1$d SECOND
                  FROM million WHERE thousands < %3$d ORDER BY n
                """.formatted(subscriptions, year, events / 1000));
        double seconds = Bench.time(() -> Machine.within(Bench.PATIENCE)
                .pollInterval(Duration.ofMillis(50))
                .until(site::isIdle));
        Bench.require(Bench.count(site.out().resolve(Integer.toString(year))), events, "files");
        return seconds;
    }

    @Override
    public void close() throws SQLException {
        site.close();
    }
}
