package org.postrider.bench.faults;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postrider.bench.Site;
import org.postrider.testing.TestService.Arrival;

/**
 * Sets what each destination holds against the runs that fell due. It believes the history only about what was missed.
 */
final class DeliveryVerifier {
    static final String LOST = "Deliveries that are lost";
    static final String DOUBLED = "Deliveries doubled where the guarantee is once";
    static final String RENAMED = "Repeats under another Message-ID or Idempotency-Key";
    private static final String DAMAGED = "Deliveries that are not whole";
    static final String UNEXCUSED = "Repeats that no fault explains";
    private static final String UNDUE = "Deliveries that were not due, or are recorded as `missed`";
    static final String LEFT_OVER = "Temporary files, parts, sessions and drafts left over";
    private static final String MISSED = "Due times recorded as `missed`";
    private static final String DELIVERIES = "Deliveries";

    private final Site site;
    private final Load load;
    private final List<Fault> faults;
    private final Verdict verdict;

    DeliveryVerifier(Site site, Load load, List<Fault> faults, Verdict verdict) {
        this.site = site;
        this.load = load;
        this.faults = faults;
        this.verdict = verdict;
    }

    void judge(int leastDeliveries) throws IOException, SQLException {
        verdict.list(DELIVERIES, MISSED, LOST, DAMAGED, DOUBLED, UNEXCUSED, RENAMED, UNDUE, LEFT_OVER);
        List<Run> owed = withoutTheMissed(load.due());
        for (Destination destination : load.destinations()) {
            judge(
                    destination,
                    owed.stream().filter(run -> load.goesTo(run, destination)).toList());
        }
        site.sql("""
                SELECT id, status, message FROM delivery_history
                 WHERE status NOT IN ('delivered', 'missed') AND id NOT IN (SELECT id FROM job_history)
                """).forEach(row -> verdict.require(false, "record " + row));
        verdict.require(
                verdict.tally().getOrDefault(DELIVERIES, 0) >= leastDeliveries,
                "there were fewer than " + leastDeliveries + " deliveries");
    }

    private List<Run> withoutTheMissed(List<Run> due) throws SQLException {
        List<List<@Nullable String>> gaps = site.sql("""
                SELECT subscription, due, last_due FROM delivery_history
                 WHERE status = 'missed' AND subscription IS NOT NULL
                """);
        List<Run> owed = new ArrayList<>();
        for (Run run : due) {
            if (gaps.stream()
                    .anyMatch(gap -> run.subscription().equals(gap.get(0))
                            && !run.due().isBefore(Load.instant(gap.get(1)))
                            && !run.due().isAfter(Load.instant(gap.get(2))))) {
                verdict.count(MISSED, 1);
                verdict.require(
                        faults.stream().anyMatch(fault -> fault.mayMiss(run.due())),
                        run.name() + " was missed while an agent should have been at work");
            } else {
                owed.add(run);
            }
        }
        return owed;
    }

    private void judge(Destination destination, List<Run> owed) throws IOException {
        String channel = destination.channel();
        verdict.require(!owed.isEmpty(), "nothing was due for " + channel);
        Map<String, List<Arrival>> copies =
                destination.arrivals().stream().collect(groupingBy(destination::runOf, TreeMap::new, toList()));
        verdict.list(deliveries(destination));
        for (Run run : owed) {
            judge(destination, run, requireNonNullElse(copies.remove(run.name()), List.of()));
        }
        copies.keySet().forEach(name -> verdict.breach(UNDUE, channel, name));
        judgeLeftovers(destination);
    }

    private void judgeLeftovers(Destination destination) throws IOException {
        long killedUploads = faults.stream()
                .filter(fault -> fault.kind() == Fault.Kind.KILL_BEFORE_OUTCOMES)
                .count();
        for (String leftover : destination.leftovers()) {
            if (destination.isLeftToExpire(leftover) && killedUploads > 0) {
                killedUploads--;
                verdict.count(destination.channel() + ": sessions of killed processors, left to expire", 1);
            } else {
                verdict.breach(LEFT_OVER, destination.channel(), leftover);
            }
        }
    }

    private void judge(Destination destination, Run run, List<Arrival> copies) {
        if (copies.isEmpty()) {
            verdict.breach(LOST, destination.channel(), run.name());
        } else if (copies.stream().allMatch(copy -> destination.isWhole(copy, run))) {
            verdict.count(DELIVERIES, 1);
            verdict.count(deliveries(destination), 1);
        } else {
            verdict.breach(DAMAGED, destination.channel(), run.name());
        }
        if (copies.size() > 1) {
            judgeRepeats(destination, run, copies);
        }
    }

    private void judgeRepeats(Destination destination, Run run, List<Arrival> copies) {
        String channel = destination.channel();
        if (destination.guarantee() == Destination.Guarantee.ONCE) {
            verdict.breach(DOUBLED, channel, run.name());
        } else if (copies.stream().map(Arrival::key).distinct().count() > 1) {
            verdict.breach(RENAMED, channel, run.name());
        } else if (IntStream.range(1, copies.size())
                .allMatch(later -> faults.stream()
                        .anyMatch(fault -> fault.excuses(destination, copies.get(later - 1), copies.get(later))))) {
            verdict.count(channel + ": repeats after a send in flight at a fault", copies.size() - 1);
        } else {
            verdict.breach(
                    UNEXCUSED,
                    channel,
                    run.name() + ", from "
                            + copies.stream().map(Arrival::sender).toList());
        }
    }

    private static String deliveries(Destination destination) {
        return destination.channel() + ": delivered " + destination.guarantee().words();
    }
}
