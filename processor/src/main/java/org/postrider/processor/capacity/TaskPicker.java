package org.postrider.processor.capacity;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.postrider.model.settings.ProcessorSettings;
import org.postrider.queue.table.Lines;
import org.postrider.queue.value.Line;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.ActivePauses;
import org.postrider.schema.value.Pause;

/** Chooses the ready tasks that a processor is to claim. Only one thread uses it. */
public final class TaskPicker {
    /** A search for an overflow task may read its whole line, so one that finds nothing is not repeated at once. */
    private static final Duration BETWEEN_SEARCHES = Duration.ofMillis(400);

    private final ProcessorSettings settings;
    private final Capacity capacity;
    private final Map<Line, Long> lastServed = new HashMap<>();
    private final Map<Line, Long> lastVainSearch = new HashMap<>();

    /** This holds, for each data source, the highest id among the overflow tasks that it has been given. */
    private final Map<String, Long> newestOverflow = new HashMap<>();

    private long turns;

    /** A locked task, and whether it is to query beyond its data source's places. */
    public record Pick(Lines.Offer offer, boolean isOverflow) {}

    public TaskPicker(ProcessorSettings settings, Capacity capacity) {
        this.settings = settings;
        this.capacity = capacity;
    }

    /**
     * Locks the tasks that there is room for.
     *
     * @param atStart what the processor was working on before the transaction
     * @param holdsSuspect whether the processor is already at a task that may kill it
     */
    public List<Pick> pick(Tables tables, Load atStart, boolean holdsSuspect) {
        ActivePauses pauses = tables.pauses().active();
        if (pauses.has(Pause.Scope.PROCESSOR)) {
            return List.of();
        }
        Lines lines = Lines.in(tables);
        List<Line> open = lines.heads().keySet().stream()
                .filter(line -> !line.isPausedBy(pauses) && !capacity.isRateLimited(line, tables.now()))
                .sorted(Comparator.comparingLong(line -> lastServed.getOrDefault(line, 0L)))
                .toList();
        Load load = atStart.copy();
        return settings.keepsOrder() ? oldest(lines, open, load) : inTurns(lines, open, load, holdsSuspect);
    }

    /** Nothing passes the oldest task, even if that one has to wait for a worker of its kind. */
    private static List<Pick> oldest(Lines lines, List<Line> open, Load load) {
        return lines.oldest(open).filter(offer -> load.room(offer.line()) > 0).stream()
                .map(offer -> new Pick(offer, false))
                .toList();
    }

    /** The lines share the room, beginning with the one that has gone longest without any. */
    private List<Pick> inTurns(Lines lines, List<Line> open, Load load, boolean holdsSuspect) {
        List<Pick> picks = new ArrayList<>();
        boolean hasSuspect = holdsSuspect;
        for (int i = 0; i < open.size(); i++) {
            Line line = open.get(i);
            if (load.isStalled(line)) {
                overflow(lines, line, load).ifPresent(offer -> {
                    picks.add(new Pick(offer, true));
                    load.add(line);
                });
            } else if (load.room(line) > 0) {
                long rivals = open.subList(i, open.size()).stream()
                        .filter(other -> other.isJob() == line.isJob() && load.room(other) > 0)
                        .count();
                int share = (int) Math.max(1, load.room(line) / rivals);
                lastServed.put(line, ++turns);
                for (Lines.Offer offer : lines.first(line, share, !hasSuspect)) {
                    // Suspects run one at a time, so that the one which kills its processor takes no other with it.
                    if (!(hasSuspect && offer.claim().isSuspect())) {
                        hasSuspect |= offer.claim().isSuspect();
                        picks.add(new Pick(offer, false));
                        load.add(line);
                    }
                }
            }
        }
        return picks;
    }

    /**
     * Lets a report that is not known to be slow pass those that have stalled its data source. The source gets at most
     * as many again as it has places. The second half of those is kept for tasks that are queued later, since one batch
     * of unknown slow reports would otherwise take them all.
     */
    private Optional<Lines.Offer> overflow(Lines lines, Line line, Load load) {
        Long vain = lastVainSearch.get(line);
        if (load.overflow(line) >= settings.workers()
                || (vain != null && capacity.nanoTime() - vain < BETWEEN_SEARCHES.toNanos())) {
            return Optional.empty();
        }
        String source = requireNonNullElse(line.dataSource(), "");
        long above = load.overflow(line) < settings.workers() / 2 ? 0 : newestOverflow.getOrDefault(source, 0L);
        Optional<Lines.Offer> offer = lines.newest(line, above, capacity.slowReports());
        offer.ifPresentOrElse(
                it -> newestOverflow.merge(source, it.claim().id(), Math::max),
                () -> lastVainSearch.put(line, capacity.nanoTime()));
        return offer;
    }
}
