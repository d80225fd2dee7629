package org.postrider.bench.speed;

import java.time.Duration;
import java.util.List;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.bench.Table;
import org.postrider.testing.ScriptedSmtp;

/** Measures personalised mails. Each recipient gets the result of a query of their own as an attachment. */
final class Mailing {
    static final int MAILS = 5_000;
    static final String PEOPLE =
            "SELECT n, CONCAT('p', n, '@example.com') AS email FROM million WHERE thousands < " + MAILS / 1000;
    static final String QUERY = "SELECT n AS id, n * 1.5 AS total FROM thousand WHERE n = MOD(%s, 1000)";

    private Mailing() {}

    static void measure(Bench bench) throws Exception {
        try (var smtp = new ScriptedSmtp();
                var site = new Site(
                        bench.machine(),
                        bench.busy("{mail: {type: mail, host: 127.0.0.1, port: " + smtp.port()
                                + ", security: none, from: reports@example.com}}"))) {
            site.addNumbers();
            site.apply("""
                    reports: {own: {dataSource: dw, query: "%s", parameters: {n: integer}}}
                    subscriptions:
                      each:
                        report: own
                        owner: ana
                        forEach: {dataSource: dw, query: "%s"}
                        parameters: {n: "{{row.n}}"}
                        deliver: {via: mail, format: csv, to: "{{row.email}}", subject: "Your figures, {{row.n}}"}
                    """.formatted(QUERY.formatted(":n"), PEOPLE));
            site.start("processor");
            Bench.Job ours = () -> {
                site.sql("CALL add_event('subscription', 'each')");
                Machine.within(Bench.PATIENCE)
                        .pollInterval(Duration.ofMillis(50))
                        .until(site::isIdle);
            };
            List<Double> seconds = Bench.medians(
                    round -> time(smtp, ours),
                    round -> time(smtp, () -> BareMail.send(site, smtp.port(), 1)),
                    round -> time(smtp, () -> BareMail.send(site, smtp.port(), 4)));
            double peer = Math.min(seconds.get(1), seconds.get(2));
            bench.atLeast(
                    "5,000 personalised mails",
                    Table.format("%,.0f a second", MAILS / seconds.get(0)),
                    Table.format("Jakarta Mail, the faster of 1 and 4 loops: %,.0f a second", MAILS / peer),
                    peer / seconds.get(0),
                    0.4);
            bench.figures().add("One bare Jakarta Mail loop", Table.format("%,.0f a second", MAILS / seconds.get(1)));

            ServerCounts before = ServerCounts.of(site);
            ours.run();
            bench.figures()
                    .add(
                            "For each mail, in a `forEach`",
                            ServerCounts.of(site).since(before).each(MAILS));
        }
    }

    private static double time(ScriptedSmtp smtp, Bench.Job job) throws Exception {
        int before = smtp.mails().size();
        double seconds = Bench.time(job);
        Bench.require(smtp.mails().size() - before, MAILS, "mails");
        return seconds;
    }
}
