package org.postrider.agent;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.postrider.schema.InterruptibleWaits;
import org.postrider.schema.Store;
import org.postrider.schema.StoreException;
import org.quartz.Job;
import org.quartz.JobExecutionContext;
import org.quartz.SchedulerException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The Quartz job of every schedule: it inserts events, and arms itself again. Quartz stores this class's name. */
public final class ScheduleJob implements Job {
    private static final Logger LOG = LoggerFactory.getLogger(ScheduleJob.class);
    private static final Duration MOST_EARLY = Duration.ofSeconds(6);

    private final Store store;
    private final DueTimeSweeper sweeper;
    private final BooleanSupplier onDuty;

    ScheduleJob(Store store, BooleanSupplier onDuty) {
        this.store = store;
        this.onDuty = onDuty;
        sweeper = new DueTimeSweeper(store);
    }

    @Override
    public void execute(JobExecutionContext firing) {
        long id = Long.parseLong(firing.getJobDetail().getKey().getName());
        // Quartz goes by this machine's clock, but the database's decides what is due.
        Duration early = Duration.between(
                        store.clock().instant(), firing.getScheduledFireTime().toInstant())
                .plusMillis(1);
        if (!onDuty.getAsBoolean() || early.compareTo(MOST_EARLY) > 0 || !InterruptibleWaits.forAbout(early)) {
            return;
        }
        try {
            sweeper.run();
            Optional<Instant> next = store.transaction(tables -> tables.schedules()
                    .nextDue(id)
                    .filter(due -> !Triggers.isOnHold(due, DueTimeSweeper.horizon(tables), tables.now())));
            if (next.isPresent()) {
                new Triggers(firing.getScheduler()).arm(id, next.get());
            }
        } catch (StoreException | SchedulerException e) {
            boolean reported = e instanceof StoreException known ? known.isOutage() : !onDuty.getAsBoolean();
            if (!reported) {
                LOG.warn("A firing of schedule {} failed, and will be made again: {}", id, e.getMessage());
            }
        }
    }
}
