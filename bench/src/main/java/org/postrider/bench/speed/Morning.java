package org.postrider.bench.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.bench.Table;
import org.postrider.testing.ScriptedSmtp;

/** Personalised invoices that are due at once, as PDF by mail, from the due time until the mail server has the last one. */
final class Morning {
    private static final int INVOICES = 2_000;

    /** This is the time for {@code apply} to end, and for the agent to arm the trigger. */
    private static final Duration LEAD = Duration.ofSeconds(15);

    private final Site site;
    private final ScriptedSmtp smtp;
    private final Invoices invoices;
    private final int count;

    private Morning(Site site, ScriptedSmtp smtp, int count) throws SQLException, IOException {
        this.site = site;
        this.smtp = smtp;
        this.count = count;
        invoices = new Invoices(site, count);
    }

    static void measure(Bench bench) throws Exception {
        measure(bench, INVOICES);
    }

    static void measure(Bench bench, int count) throws Exception {
        try (var smtp = new ScriptedSmtp();
                var site = new Site(
                        bench.machine(),
                        "channels: {mail: {type: mail, host: 127.0.0.1, port: " + smtp.port()
                                + ", security: none, from: reports@example.com}}")) {
            var morning = new Morning(site, smtp, count);
            List<Process> ours = List.of(site.start("agent"), site.start("processor"));
            List<Process> peer = List.of(morning.startPeer());
            List<Double> seconds = Bench.medians(
                    round -> morning.time("postrider", ours, morning.scheduleOurs()),
                    round -> morning.time("peer", peer, morning.schedulePeer()));
            bench.atLeast(
                    Table.format("%,d RDL invoices due at once, as PDF by mail", count),
                    Table.format("%,.0f a second", count / seconds.get(0)),
                    Table.format("Quartz, JasperReports and Jakarta Mail: %,.0f a second", count / seconds.get(1)),
                    seconds.get(1) / seconds.get(0),
                    1.5);
        }
    }

    private Process startPeer() throws IOException, SQLException {
        site.sql(InvoicePeer.SENT);
        return site.start(
                new ProcessBuilder(Machine.java(
                        List.of("-XX:+UseSerialGC", "-Djava.awt.headless=true"),
                        InvoicePeer.class,
                        site.url(),
                        Integer.toString(smtp.port()),
                        site.folder().resolve("logo.png").toString())),
                "peer");
    }

    private Instant scheduleOurs() throws IOException {
        Instant due = Clock.systemUTC().instant().plus(LEAD).truncatedTo(ChronoUnit.SECONDS);
        site.apply("""
                reports: {invoice: {rdl: invoice.rdl}}
                subscriptions:
                  invoices:
                    report: invoice
                    owner: ana
                    schedule: {daily: {at: "%s"}, zone: UTC}
                    forEach: {dataSource: dw, query: "%s"}
                    parameters: {Number: "{{row.number}}"}
                    deliver: {via: mail, format: pdf, to: "{{row.email}}", subject: "Invoice {{row.number}}", body: "%s"}
                """.formatted(LocalTime.ofInstant(due, ZoneOffset.UTC), Invoices.CUSTOMERS, Invoices.BODY));
        Machine.within(LEAD)
                .until(() ->
                        site.number("SELECT COUNT(*) FROM QRTZ_TRIGGERS WHERE NEXT_FIRE_TIME = " + due.toEpochMilli())
                                == 1);
        return due;
    }

    private Instant schedulePeer() throws SQLException {
        String trigger = " WHERE SCHED_NAME = '" + InvoicePeer.SCHEDULER + "' AND TRIGGER_STATE = 'WAITING'";
        Machine.within(Duration.ofMinutes(2))
                .until(() -> site.number("SELECT COUNT(*) FROM QRTZ_TRIGGERS" + trigger) == 1);
        Instant due = Clock.systemUTC().instant().plusSeconds(4).truncatedTo(ChronoUnit.SECONDS);
        site.sql("UPDATE QRTZ_TRIGGERS SET NEXT_FIRE_TIME = " + due.toEpochMilli() + trigger);
        return due;
    }

    /** Leaves the side's longest invoice in bench/target, to be looked at. */
    private double time(String side, List<Process> daemons, Instant due) throws Exception {
        long dueNanos = System.nanoTime()
                + Duration.between(Clock.systemUTC().instant(), due).toNanos();
        Duration before = processorTime(daemons);
        Machine.within(Bench.PATIENCE)
                .pollInterval(Duration.ofMillis(200))
                .until(() -> smtp.mails().size() >= count && site.isIdle());
        double millisEach = processorTime(daemons).minus(before).toMillis() / (double) count;
        List<ScriptedSmtp.Mail> mails = smtp.takeMails();
        invoices.verify(mails);
        byte[] longest = invoices.attachment(Collections.max(
                mails, Comparator.comparingInt(mail -> mail.text().length())));
        Files.write(Files.createDirectories(Path.of("bench/target")).resolve("invoice-" + side + ".pdf"), longest);
        Machine.say(Table.format("  %s: %.1f ms of its own CPU for each invoice", side, millisEach));
        return (mails.stream().mapToLong(ScriptedSmtp.Mail::nanos).max().orElseThrow() - dueNanos) / 1e9;
    }

    private static Duration processorTime(List<Process> daemons) {
        return daemons.stream()
                .flatMap(daemon -> Stream.concat(Stream.of(daemon.toHandle()), daemon.descendants()))
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }
}
