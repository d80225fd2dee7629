package org.postrider.bench.faults;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.bench.Table;
import org.postrider.testing.ScriptedSmtp;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Restarts a working cluster node by node, troubles it, lets it settle, and has it judged. */
@Command(name = "bench/faults", mixinStandardHelpOptions = true, description = "Runs a cluster under faults.")
public final class Faults implements Callable<Integer> {
    @Mixin
    private Machine machine;

    @Option(
            names = "--seed",
            description = "Decides the faults, their order and their victims. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(
            names = "--short",
            description = "Two restarts and each kind of fault once, rather than 100 faults and 5,000 deliveries.")
    private boolean isShort;

    @Option(
            names = "--broken",
            description =
                    "Run a build that is broken on purpose, under faults aimed at its defects, and expect a bad verdict.")
    private boolean isBroken;

    @Option(names = "--faketime", required = true, hidden = true)
    private Path faketime;

    @Parameters(hidden = true)
    private List<String> mysqld = new ArrayList<>();

    public static void main(String[] arguments) {
        Machine.runAndExit(new CommandLine(new Faults()), arguments);
    }

    @Override
    public Integer call() throws Exception {
        try (var mysql = new MySql(mysqld, machine);
                var smtp = new ScriptedSmtp();
                var services = new Services(machine.scratch());
                var site = new Site(machine, "")) {
            var load = new Load(site, new Folder(site.out()), new MailServer(smtp), services.all());
            var jobs = new JobLoad(site);
            try (var cluster = new Cluster(site, load.destinations(), faketime)) {
                var injector =
                        new FaultInjector(site, cluster, load, jobs, mysql, smtp, services.all(), new Random(seed));
                try {
                    return run(site, cluster, load, jobs, injector);
                } catch (Exception | Error e) {
                    Machine.say("The run broke off. The daemons' logs are in " + cluster.keepLogs());
                    throw e;
                }
            }
        }
    }

    private int run(Site site, Cluster cluster, Load load, JobLoad jobs, FaultInjector injector)
            throws IOException, InterruptedException, SQLException {
        cluster.awaitReady();
        load.start();
        jobs.start();

        injector.awaitTraffic(Duration.ofMinutes(1));
        if (isBroken) {
            injector.strike(Defect.faults());
        } else {
            Machine.say("restarting daemons in turn, around a migration");
            cluster.restartInTurn(isShort ? 2 : Integer.MAX_VALUE, () -> NextRelease.migrate(machine, site));
            // Waiting here means that no later fault can excuse what the restarts did.
            load.awaitDeliveredUpTo(Clock.systemUTC().instant().plus(Load.PERIOD));
            injector.strike(isShort ? Fault.Kind.values().length : 100);
        }
        Machine.say("letting the cluster settle");
        cluster.heal();
        int least = isBroken ? 100 : isShort ? 500 : 5_000;
        Machine.within(Duration.ofMinutes(10))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> site.number("SELECT COUNT(*) FROM history WHERE status = 'delivered'") >= least + 100);
        boolean settled = load.stop(cluster);

        var verdict = new Verdict();
        verdict.require(settled, "the cluster did not finish its work by itself");
        cluster.complaints().forEach(complaint -> verdict.require(false, complaint));
        new DeliveryVerifier(site, load, injector.faults(), verdict).judge(least);
        new JobVerifier(site, jobs, verdict).judge();
        return report(verdict, injector.faults(), cluster);
    }

    private int report(Verdict verdict, List<Fault> faults, Cluster cluster) throws IOException {
        var table = new Table("Seed " + seed, "Count");
        faults.stream()
                .collect(groupingBy(Fault::kind, TreeMap::new, counting()))
                .forEach((kind, count) -> table.add("Fault: " + kind.words(), count.toString()));
        verdict.tally().forEach((what, count) -> table.add(what, Table.format("%,d", count)));
        System.out.println(table);
        verdict.breaches().stream().limit(20).forEach(breach -> System.out.println("BREACH: " + breach));
        if (isBroken) {
            List<Defect> unseen = Defect.notShownBy(verdict);
            System.out.println(
                    unseen.isEmpty() ? "The broken build was caught." : "These defects were NOT caught: " + unseen);
            return unseen.isEmpty() ? 0 : 1;
        }
        if (!verdict.breaches().isEmpty()) {
            System.out.println("The daemons' logs are in " + cluster.keepLogs());
            return 1;
        }
        System.out.println("Every promise held.");
        return 0;
    }
}
