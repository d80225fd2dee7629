package org.postrider.bench.faults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.postrider.bench.Site;

/** Runs two agents and three processors. */
final class Cluster implements AutoCloseable {

    private final List<Daemon> daemons = new ArrayList<>();
    private final Set<Daemon> skewed = new HashSet<>();
    private final List<String> complaints = new ArrayList<>();

    interface Step {
        void take() throws IOException;
    }

    Cluster(Site site, List<Destination> destinations, Path faketime) throws IOException {
        FaultInjector.allowWriting(site.out(), true);
        for (String name : List.of("agent-1", "processor-1", "processor-2", "agent-2", "processor-3")) {
            daemons.add(new Daemon(site, name, destinations, faketime));
        }
    }

    List<Daemon> agents() {
        return daemons.stream().filter(Daemon::isAgent).toList();
    }

    List<Daemon> processors() {
        return daemons.stream().filter(daemon -> !daemon.isAgent()).toList();
    }

    /** Waits for the one that the dice choose, so that the choice does not depend on timing. */
    Daemon choose(Predicate<Daemon> eligible, Random dice) {
        List<Daemon> candidates = daemons.stream().filter(eligible).toList();
        Daemon chosen = candidates.get(dice.nextInt(candidates.size()));
        chosen.awaitReady();
        return chosen;
    }

    /** This is true if the other agent has stood down, is frozen, or is still starting. */
    boolean isTheOnlyAgentAtWork(Daemon daemon) {
        return daemon.isAgent()
                && agents().stream().noneMatch(other -> other != daemon && other.isReady() && !skewed.contains(other));
    }

    void awaitReady() {
        daemons.forEach(Daemon::awaitReady);
    }

    void restart(Daemon daemon, int minutesOff) throws IOException {
        stop(daemon);
        start(daemon, minutesOff);
    }

    void start(Daemon daemon, int minutesOff) throws IOException {
        skewed.remove(daemon);
        if (minutesOff != 0) {
            skewed.add(daemon);
        }
        daemon.start(minutesOff);
    }

    void stop(Daemon daemon) {
        int exit = daemon.terminate();
        if (exit != 0) {
            complaints.add(daemon.name() + " exited with " + exit + " on SIGTERM");
        }
    }

    /** The step comes when some have been restarted and others have not. The first two are an agent and a processor. */
    void restartInTurn(int most, Step halfway) throws IOException {
        List<Daemon> restarted = daemons.stream().limit(most).toList();
        for (Daemon daemon : restarted) {
            if (restarted.indexOf(daemon) == restarted.size() / 2) {
                halfway.take();
            }
            restart(daemon, 0);
            awaitReady();
        }
    }

    /** Ends the faults that last: it sets the clocks right. */
    void heal() throws IOException {
        awaitReady();
        for (Daemon daemon : List.copyOf(skewed)) {
            restart(daemon, 0);
        }
        awaitReady();
    }

    List<String> complaints() {
        return complaints;
    }

    Path keepLogs() throws IOException {
        Path folder = Files.createTempDirectory("postrider-faults-");
        for (Daemon daemon : daemons) {
            Files.copy(daemon.log(), folder.resolve(daemon.name() + ".log"));
        }
        return folder;
    }

    @Override
    public void close() throws IOException {
        for (Daemon daemon : daemons) {
            daemon.close();
        }
    }
}
