package org.postrider.processor.capacity;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.postrider.model.settings.ProcessorSettings;
import org.postrider.queue.value.Line;

/**
 * Says what a processor is working on at one instant, and so how many more tasks it has room for.
 *
 * <p>Jobs have {@code jobWorkers} to themselves. Other attempts share {@code workers}, but one that has turned out slow
 * counts only against its own data source or channel, each of which has as many places as there are workers.
 */
public final class Load {
    /** Claiming this many tasks ahead makes the transactions so large that more would save little. */
    private static final int MOST_AHEAD = 128;

    private final ProcessorSettings settings;
    private final List<Use> uses;
    private final List<Line> justFinished;

    /** One attempt, which is either at its data source or past it. */
    record Use(Line line, boolean isAtSource, boolean isSlow) {}

    /** Takes the line of each attempt that has just finished, as a measure of how many can start in a moment. */
    Load(ProcessorSettings settings, List<Use> uses, List<Line> justFinished) {
        this.settings = settings;
        this.uses = new ArrayList<>(uses);
        this.justFinished = justFinished;
    }

    /** Returns how many more of a line's tasks may be claimed. */
    int room(Line line) {
        if (line.isJob()) {
            return settings.jobWorkers() - count(use -> use.line().isJob() && use.isAtSource());
        }
        if (settings.keepsOrder()) {
            return 1 - count(use -> !use.line().isJob());
        }
        return Math.min(sharedRoom(), Math.min(roomAtSource(line), roomAtChannel(line)));
    }

    /** Tells whether so many tasks have been claimed ahead that the next claim can wait a moment, and be a large one. */
    public boolean hasEnoughAhead() {
        return !settings.keepsOrder() && sharedRoom() < ahead(line -> !line.isJob()) / 2;
    }

    /** Tells whether slow attempts hold all the places of a line's data source, while its channel could take more. */
    boolean isStalled(Line line) {
        Predicate<Use> atSource = atSourceOf(line);
        return !line.isJob()
                && count(atSource) >= settings.workers()
                && count(atSource.and(use -> !use.isSlow())) == 0
                && roomAtChannel(line) > 0;
    }

    /** Returns how many attempts a line's data source has beyond its places. */
    int overflow(Line line) {
        return count(atSourceOf(line)) - settings.workers();
    }

    Load copy() {
        return new Load(settings, uses, justFinished);
    }

    /** Counts a task that is being claimed. */
    void add(Line line) {
        uses.add(new Use(line, true, false));
    }

    private int sharedRoom() {
        return room(line -> true, use -> !use.isSlow());
    }

    private int roomAtSource(Line line) {
        return room(other -> Objects.equals(other.dataSource(), line.dataSource()), Use::isAtSource);
    }

    /** A slow query is not about to need its channel, so it does not count there. */
    private int roomAtChannel(Line line) {
        return line.channel() == null
                ? Integer.MAX_VALUE
                : room(
                        other -> Objects.equals(other.channel(), line.channel()),
                        use -> !(use.isAtSource() && use.isSlow()));
    }

    private int room(Predicate<Line> lines, Predicate<Use> counted) {
        Predicate<Line> ofReports = lines.and(line -> !line.isJob());
        return settings.workers() + ahead(ofReports) - count(use -> ofReports.test(use.line()) && counted.test(use));
    }

    private int ahead(Predicate<Line> lines) {
        return (int) justFinished.stream().filter(lines).limit(MOST_AHEAD).count();
    }

    private static Predicate<Use> atSourceOf(Line line) {
        return use -> !use.line().isJob()
                && use.isAtSource()
                && Objects.equals(use.line().dataSource(), line.dataSource());
    }

    private int count(Predicate<Use> counted) {
        return (int) uses.stream().filter(counted).count();
    }
}
