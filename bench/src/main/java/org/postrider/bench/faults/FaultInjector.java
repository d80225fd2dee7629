package org.postrider.bench.faults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.awaitility.core.ConditionTimeoutException;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.testing.ScriptedSmtp;
import org.postrider.testing.TcpProxy;

/** Causes the faults. Each begins while deliveries are under way, and may overlap the recovery from the one before. */
final class FaultInjector {
    private static final Duration SPELL = Duration.ofMillis(1500);
    private static final Duration LONGEST_FREEZE = Duration.ofSeconds(20);
    private static final int MOST_FREEZES = 20;

    private final Site site;
    private final Cluster cluster;
    private final Load load;
    private final JobLoad jobs;
    private final MySql mysql;
    private final ScriptedSmtp smtp;
    private final ServiceTrouble services;
    private final Random dice;
    private final List<Fault> faults = new ArrayList<>();
    private final Semaphore mailsKept = new Semaphore(0);
    private final Semaphore mailsOffered = new Semaphore(0);
    private volatile CompletableFuture<Boolean> mayAnswer = CompletableFuture.completedFuture(true);

    FaultInjector(
            Site site,
            Cluster cluster,
            Load load,
            JobLoad jobs,
            MySql mysql,
            ScriptedSmtp smtp,
            List<Service> services,
            Random dice) {
        this.site = site;
        this.cluster = cluster;
        this.load = load;
        this.jobs = jobs;
        this.mysql = mysql;
        this.smtp = smtp;
        this.services = new ServiceTrouble(services, load);
        this.dice = dice;
        smtp.beforeReading(mailsOffered::release);
        smtp.afterKeeping(() -> {
            mailsKept.release();
            mayAnswer.join();
        });
    }

    static void allowWriting(Path folder, boolean allowed) throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString(allowed ? "rwxrwxrwx" : "r-xr-xr-x"));
    }

    /** Injects each kind once, and picks the rest by their weights. */
    void strike(int count) throws IOException, InterruptedException, SQLException {
        List<Fault.Kind> kinds = new ArrayList<>(List.of(Fault.Kind.values()));
        List<Fault.Kind> weighted = kinds.stream()
                .flatMap(kind -> Collections.nCopies(kind.weight(), kind).stream())
                .toList();
        while (kinds.size() < count) {
            kinds.add(weighted.get(dice.nextInt(weighted.size())));
        }
        Collections.shuffle(kinds, dice);
        strike(kinds);
    }

    void strike(List<Fault.Kind> kinds) throws IOException, InterruptedException, SQLException {
        for (Fault.Kind kind : kinds) {
            Optional<Daemon> victim = victim(kind);
            Machine.say("fault " + (faults.size() + 1) + ": " + kind.words()
                    + victim.map(it -> ", " + it.name()).orElse(""));
            awaitTraffic(Load.PERIOD.multipliedBy(5));
            boolean stopsTheClock = stopsTheClock(kind, victim);
            Instant began = Clock.systemUTC().instant();
            long beganNanos = System.nanoTime();
            Duration lingers = cause(kind, victim);
            faults.add(new Fault(
                    kind,
                    victim.map(Daemon::name),
                    began,
                    beganNanos,
                    System.nanoTime() + lingers.toNanos(),
                    stopsTheClock));
            // A large file meets only the fault that is aimed at it, so what that may leave behind is known.
            Machine.within(Duration.ofMinutes(2))
                    .pollInterval(Duration.ofMillis(200))
                    .until(() -> !load.isLargeUnderWay());
        }
    }

    List<Fault> faults() {
        return faults;
    }

    /** Returns a few mails into the next burst. */
    void awaitTraffic(Duration patience) throws InterruptedException {
        mailsKept.drainPermits();
        if (!mailsKept.tryAcquire(1 + dice.nextInt(8), patience.toMillis(), TimeUnit.MILLISECONDS)) {
            Machine.say("  no mail has come for " + patience.toSeconds() + " s");
        }
    }

    private Optional<Daemon> victim(Fault.Kind kind) {
        return switch (kind) {
            case KILL_PROCESSOR -> Optional.of(cluster.choose(daemon -> !daemon.isAgent(), dice));
            case KILL_AGENT -> Optional.of(cluster.choose(Daemon::isAgent, dice));
            case TERMINATE, FREEZE, CUT_COMMITS -> Optional.of(cluster.choose(daemon -> true, dice));
            // An agent that is off stands down, so the first stays right, and the load goes on.
            case SKEW -> Optional.of(cluster.choose(daemon -> !daemon.name().equals("agent-1"), dice));
            case KILL_ALL_AGENTS, KILL_BEFORE_OUTCOMES, FREEZE_BEFORE_ANSWERS -> {
                cluster.awaitReady();
                yield Optional.empty();
            }
            case KILL_MYSQL, STALL_MAIL, REFUSE_MAIL, LOSE_ANSWERS, THROTTLE, LOCK_FOLDER -> Optional.empty();
        };
    }

    private boolean stopsTheClock(Fault.Kind kind, Optional<Daemon> victim) {
        return switch (kind) {
            case KILL_ALL_AGENTS -> true;
            // An agent that comes on duty just after MySQL is back finds no recent heartbeat, and records an outage.
            case KILL_MYSQL -> !cluster.agents().stream().allMatch(Daemon::isReady);
            case CUT_COMMITS -> false;
            default -> victim.filter(cluster::isTheOnlyAgentAtWork).isPresent();
        };
    }

    /** Returns how much longer the fault lasts. */
    private Duration cause(Fault.Kind kind, Optional<Daemon> victim)
            throws IOException, InterruptedException, SQLException {
        switch (kind) {
            case KILL_PROCESSOR, KILL_AGENT -> killFor(List.of(victim.orElseThrow()), Duration.ZERO);
            case KILL_ALL_AGENTS -> killFor(cluster.agents(), Daemon.GRACE.plus(Load.PERIOD));
            case KILL_BEFORE_OUTCOMES -> killBeforeOutcomes();
            case TERMINATE -> cluster.restart(victim.orElseThrow(), 0);
            case SKEW -> cluster.restart(victim.orElseThrow(), (dice.nextBoolean() ? 1 : -1) * (2 + dice.nextInt(20)));
            case FREEZE -> {
                Duration frozen = Daemon.LEASE.plusSeconds(3);
                victim.orElseThrow().freezeUntil(after(frozen));
                return frozen;
            }
            case FREEZE_BEFORE_ANSWERS -> freezeBeforeAnswers();
            case KILL_MYSQL -> {
                site.disconnect();
                mysql.crashAndRecover();
                // The pools take some seconds to notice, and outcomes wait as long.
                return Duration.ofSeconds(6);
            }
            case CUT_COMMITS -> {
                TcpProxy cable = victim.orElseThrow().cable();
                cable.cutCommits(4);
                Machine.within(Duration.ofMinutes(1)).until(() -> cable.commitsLeftToCut() == 0);
            }
            case STALL_MAIL -> {
                mayAnswer = new CompletableFuture<>();
                last(SPELL);
                mayAnswer.complete(true);
            }
            case REFUSE_MAIL -> {
                smtp.answer(ScriptedSmtp.MESSAGE, "451 4.3.0 try again later");
                mailsOffered.drainPermits();
                Machine.within(Duration.ofMinutes(1)).until(() -> mailsOffered.tryAcquire());
                last(SPELL);
                smtp.acceptEverything();
            }
            case LOSE_ANSWERS -> services.loseAnAnswerOfEach();
            case THROTTLE -> services.throttleEach();
            case LOCK_FOLDER -> {
                allowWriting(site.out(), false);
                last(SPELL);
                allowWriting(site.out(), true);
            }
        }
        return Duration.ZERO;
    }

    private void killBeforeOutcomes() throws IOException, SQLException {
        services.holdBackAnswers();
        try (var gate = new OutcomeGate(site, smtp, jobs)) {
            gate.holdBackOneOfEach();
            cluster.processors().forEach(Daemon::kill);
        }
        services.releaseAnswers();
        for (Daemon daemon : cluster.processors()) {
            cluster.start(daemon, 0);
        }
    }

    /**
     * The successor is stopped first, so that it holds none of the deliveries. The others thaw when it has finished
     * their large file, and then go on with their own uploads.
     */
    private void freezeBeforeAnswers() throws IOException, InterruptedException, SQLException {
        Daemon successor = cluster.processors().get(0);
        cluster.stop(successor);
        Set<String> leftBefore = services.leftovers();
        services.holdBackAnswers();
        CompletableFuture<Boolean> thaw = freezeOutsideTransactions(cluster.processors().stream()
                .filter(daemon -> daemon != successor)
                .toList());
        services.releaseAnswers();
        cluster.start(successor, 0);
        Machine.within(LONGEST_FREEZE.multipliedBy(2))
                .pollInterval(Duration.ofMillis(200))
                .until(() -> thaw.isDone() || !load.isLargeUnderWay());
        if (!thaw.complete(true)) {
            Machine.say("  the large file was not taken over within " + LONGEST_FREEZE.toSeconds() + " s");
        }
        awaitTidying(leftBefore);
    }

    /**
     * Returns what thaws them. One that is frozen in a transaction keeps its locks, and the successor would wait for
     * those and take nothing over, so they are thawed and frozen again until none is.
     */
    private CompletableFuture<Boolean> freezeOutsideTransactions(List<Daemon> daemons)
            throws InterruptedException, SQLException {
        for (int tries = 1; ; tries++) {
            CompletableFuture<Boolean> thaw = after(LONGEST_FREEZE);
            daemons.forEach(daemon -> daemon.freezeUntil(thaw));
            // MySQL renews this table only if nobody has read it for a tenth of a second.
            last(Duration.ofMillis(150));
            if (tries == MOST_FREEZES
                    || site.number("SELECT COUNT(*) FROM information_schema.innodb_trx WHERE trx_lock_structs > 0")
                            == 0) {
                return thaw;
            }
            thaw.complete(true);
            last(Duration.ofMillis(100));
        }
    }

    /** Keeps the next fault from killing a thawed processor before it has removed its upload. */
    private void awaitTidying(Set<String> leftBefore) {
        try {
            Machine.within(LONGEST_FREEZE)
                    .pollInterval(Duration.ofMillis(200))
                    .until(() -> leftBefore.containsAll(services.leftovers()));
        } catch (ConditionTimeoutException untidy) {
            Machine.say("  something is still left over, which the verdict will name if it stays");
        }
    }

    private void killFor(List<Daemon> daemons, Duration time) throws IOException, InterruptedException {
        daemons.forEach(Daemon::kill);
        last(time);
        for (Daemon daemon : daemons) {
            cluster.start(daemon, 0);
        }
    }

    private static CompletableFuture<Boolean> after(Duration time) {
        return new CompletableFuture<Boolean>().completeOnTimeout(true, time.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static void last(Duration time) throws InterruptedException {
        TimeUnit.MILLISECONDS.sleep(time.toMillis());
    }
}
