package org.postrider.bench.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.postrider.bench.Machine;
import org.postrider.bench.Table;

/** Holds what a measurement runs on, and where its results go. */
record Bench(Machine machine, int workers, Table targets, Table figures) {
    static final Duration PATIENCE = Duration.ofMinutes(20);
    static final int ROUNDS = 3;

    interface Round {
        double seconds(int round) throws Exception;
    }

    interface Job {
        void run() throws Exception;
    }

    /**
     * Returns the medians of some contestants. They take turns, so that a slow spell of the machine's hits them alike.
     */
    static List<Double> medians(Round... contestants) throws Exception {
        double[][] seconds = new double[contestants.length][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int who = 0; who < contestants.length; who++) {
                seconds[who][round] = contestants[who].seconds(round);
                Machine.say(Table.format("  round %d, contestant %d: %.2f s", round + 1, who + 1, seconds[who][round]));
            }
        }
        return Stream.of(seconds)
                .map(times -> DoubleStream.of(times).sorted().toArray()[ROUNDS / 2])
                .toList();
    }

    static double time(Job job) throws Exception {
        long started = System.nanoTime();
        job.run();
        return (System.nanoTime() - started) / 1e9;
    }

    /** A time means nothing unless the work was done. */
    static void require(long found, long expected, String what) {
        if (found != expected) {
            throw new IllegalStateException(Table.format("there are %,d %s, and should be %,d", found, what, expected));
        }
    }

    static long count(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.count();
        }
    }

    /** Returns a configuration for measuring a rate, with the given channels. */
    String busy(String channels) {
        return "processor: {pollingInterval: 100ms, workers: " + workers + "}\nchannels: " + channels + "\n";
    }

    void atLeast(String work, String ours, String against, double ratio, double target) {
        judge(work, ours, against, ratio, "≥ " + target, ratio >= target);
    }

    void atMost(String work, String ours, String against, double ratio, double target) {
        judge(work, ours, against, ratio, "≤ " + target, ratio <= target);
    }

    private void judge(String work, String ours, String against, double ratio, String target, boolean met) {
        Machine.say(Table.format("  %s: %.2f", work, ratio));
        targets.add(work, ours, against, Table.format("%.2f", ratio), target, met ? "yes" : "**no**");
    }
}
