package org.postrider.agent;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.StoredSchedule;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;

/** Makes Quartz follow the schedules: after an apply, and whenever a trigger has gone missing or got stuck. */
final class Reconciler {
    private static final Duration REST = Duration.ofMillis(500);
    private static final Duration OVERDUE = Duration.ofSeconds(1);
    private static final Duration BETWEEN_FULL_CHECKS = Duration.ofMinutes(1);
    private static final int MENDS_AT_ONCE = 200;

    private final Store store;
    private final Scheduler quartz;
    private final Triggers triggers;
    private final BooleanSupplier onDuty;
    private long alignedRevision = -1;
    private Instant nextFullCheck = Instant.MIN;

    private record Survey(Instant now, long revision, List<StoredSchedule> overdue) {}

    Reconciler(Store store, Scheduler quartz, BooleanSupplier onDuty) {
        this.store = store;
        this.quartz = quartz;
        this.onDuty = onDuty;
        triggers = new Triggers(quartz);
    }

    Duration step() {
        try {
            if (onDuty.getAsBoolean()) {
                return reconcile();
            }
            if (!quartz.isInStandbyMode()) {
                quartz.standby();
            }
            return REST;
        } catch (SchedulerException e) {
            throw store.explain(e);
        }
    }

    private Duration reconcile() throws SchedulerException {
        Survey survey = store.transaction(Reconciler::survey);
        if (quartz.isInStandbyMode()) {
            quartz.start();
        }
        // One firing queues everything that is due, so one good trigger is enough to get going again.
        for (StoredSchedule overdue : survey.overdue()) {
            triggers.replace(Map.of(overdue.id(), requireNonNull(overdue.nextDue())));
            nextFullCheck = Collections.min(List.of(nextFullCheck, survey.now().plus(REST)));
        }
        if (survey.revision() != alignedRevision || survey.now().isAfter(nextFullCheck)) {
            if (triggers.align(store.transaction(Reconciler::wanted), survey.now(), MENDS_AT_ONCE)) {
                return Duration.ZERO;
            }
            alignedRevision = survey.revision();
            nextFullCheck = survey.now().plus(survey.overdue().isEmpty() ? BETWEEN_FULL_CHECKS : REST);
        }
        return REST;
    }

    private static Survey survey(Tables tables) {
        Instant lateBy = Collections.min(
                List.of(DueTimeSweeper.horizon(tables), tables.now().minus(OVERDUE)));
        return new Survey(
                tables.now(), tables.counters().revision(), tables.schedules().dueBy(lateBy, 1));
    }

    private static Map<Long, @Nullable Instant> wanted(Tables tables) {
        Instant horizon = DueTimeSweeper.horizon(tables);
        Map<Long, @Nullable Instant> wanted = tables.schedules().nextDueTimes();
        wanted.replaceAll((id, due) -> due != null && Triggers.isOnHold(due, horizon, tables.now()) ? null : due);
        return wanted;
    }
}
