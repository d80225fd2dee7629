package org.postrider.bench.speed;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.bench.Table;
import org.postrider.testing.Programs;

/** A million rows of eight columns to CSV in a 256 MB heap, each time in a new JVM. */
final class Render {
    private static final int ROWS = 1_000_000;
    private static final String QUERY = "SELECT * FROM sale";
    private static final String HEAP = "-Xmx256m";

    private Render() {}

    static void measure(Bench bench) throws Exception {
        try (var site = new Site(bench.machine(), "channels: {out: {type: file, root: out}}")) {
            site.addNumbers();
            site.sql("""
                    CREATE TABLE sale AS
                    SELECT n AS id, CONCAT('Customer ', n MOD 9973) AS customer, ELT(1 + n MOD 3, 'USA', 'Österreich', 'Korea, South') AS country,
                           DATE('2027-01-01') + INTERVAL n MOD 365 DAY AS day, TIMESTAMP('2027-01-01') + INTERVAL n SECOND AS paid_at,
                           n MOD 17 AS quantity, CAST(n MOD 100000 / 100 AS DECIMAL(10, 2)) AS total, MD5(n) AS reference
                      FROM million
                    """);
            site.apply("reports: {sales: {dataSource: dw, query: " + QUERY + "}}\n"
                    + "subscriptions: {sales: {report: sales, owner: ana, deliver: {via: out, writeMode: overwrite}}}");
            Path file = site.out().resolve("sales.csv");
            List<Double> seconds = Bench.medians(
                    round -> time(site.command("render", "sales", "--out", file.toString()), file),
                    round -> time(
                            new ProcessBuilder(Machine.java(
                                    List.of(HEAP, "-XX:+UseSerialGC"),
                                    BareCsv.class,
                                    site.url(),
                                    QUERY,
                                    file.toString())),
                            file),
                    round -> {
                        site.sql("CALL add_event('subscription', 'sales')");
                        return time(site.command("processor", "--drain"), file);
                    });
            bench.atMost(
                    "`render` of 1,000,000 rows to CSV",
                    Table.format("%.1f s", seconds.get(0)),
                    Table.format("JDBC and FastCSV: %.1f s", seconds.get(1)),
                    seconds.get(0) / seconds.get(1),
                    1.5);
            bench.figures()
                    .add(
                            Table.format(
                                    "The same %d MB, stored and delivered by `processor --drain`",
                                    Files.size(file) / 1_000_000),
                            Table.format("%.1f s", seconds.get(2)));
        }
    }

    private static double time(ProcessBuilder command, Path file) throws Exception {
        Files.deleteIfExists(file);
        command.environment().put("JAVA_OPTS", HEAP);
        double seconds = Bench.time(() -> Programs.run(command, ""));
        try (Stream<String> lines = Files.lines(file)) {
            Bench.require(lines.count(), ROWS + 1, "lines");
        }
        return seconds;
    }
}
