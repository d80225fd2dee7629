package org.postrider.bench.speed;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.postrider.bench.Machine;
import org.postrider.bench.Table;
import org.postrider.testing.Programs;
import org.postrider.testing.Sql;
import org.postrider.testing.TestMySql;

/** Measures {@code postrider status}, against a JVM that only connects and runs one query. */
public final class StatusTime {
    private static final int STARTS = 5;

    private StatusTime() {}

    /** This is the peer. Its one argument is the URL. */
    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = DriverManager.getConnection(arguments[0], TestMySql.USER, TestMySql.PASSWORD)) {
            System.out.println(Sql.run(connection, "SELECT COUNT(*) FROM event_queue"));
        }
    }

    static void measure(Bench bench) throws Exception {
        try (var files = new FileSite(bench, 100, "schedule: {cron: 0 7 * * *, zone: UTC},")) {
            files.deliver(1000, 100);
            files.processor.destroy();
            files.processor.waitFor();
            double first = Bench.time(() -> files.site.run("status"));
            List<Double> seconds = Bench.medians(
                    round -> time(files.site.command("status")),
                    round -> time(new ProcessBuilder(Machine.java(List.of(), StatusTime.class, files.site.url()))));
            bench.atMost(
                    "`postrider status`",
                    Table.format("%.2f s", seconds.get(0)),
                    Table.format("a JVM with one query: %.2f s", seconds.get(1)),
                    seconds.get(0) / seconds.get(1),
                    2);
            bench.figures().add("The first `status`, which makes the class archive", Table.format("%.1f s", first));
        }
    }

    private static double time(ProcessBuilder command) throws Exception {
        return Bench.time(() -> IntStream.range(0, STARTS).forEach(start -> Programs.run(command, ""))) / STARTS;
    }
}
