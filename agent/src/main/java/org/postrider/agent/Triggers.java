package org.postrider.agent;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.quartz.JobBuilder;
import org.quartz.JobDetail;
import org.quartz.JobKey;
import org.quartz.ObjectAlreadyExistsException;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.SimpleScheduleBuilder;
import org.quartz.Trigger;
import org.quartz.TriggerBuilder;
import org.quartz.TriggerKey;
import org.quartz.impl.matchers.GroupMatcher;

/**
 * Quartz's side of the schedules: a durable job for each, with a one-shot trigger at its next due time. Quartz computes
 * no times itself. A trigger is named after its schedule and time, so two agents that arm the same one make only one.
 */
final class Triggers {
    private static final String GROUP = "schedule";

    private final Scheduler quartz;

    Triggers(Scheduler quartz) {
        this.quartz = quartz;
    }

    /** Tells whether a due time has passed during a pause of the agent, so that a trigger would fire for nothing. */
    static boolean isOnHold(Instant due, Instant horizon, Instant now) {
        return !due.isAfter(now) && due.isAfter(horizon);
    }

    void arm(long id, Instant due) throws SchedulerException {
        try {
            quartz.scheduleJob(trigger(id, due));
        } catch (ObjectAlreadyExistsException e) {
            // Another firing or the reconciler was first, with the very same trigger.
        }
    }

    /** Writes the jobs and their triggers afresh, whatever state they were left in. */
    void replace(Map<Long, @Nullable Instant> dueById) throws SchedulerException {
        Map<JobDetail, Set<? extends Trigger>> jobs = new LinkedHashMap<>();
        dueById.forEach((id, due) -> jobs.put(
                JobBuilder.newJob(ScheduleJob.class)
                        .withIdentity(jobKey(id))
                        .storeDurably()
                        .requestRecovery()
                        .build(),
                due == null ? Set.of() : Set.of(trigger(id, due))));
        if (!jobs.isEmpty()) {
            quartz.scheduleJobs(jobs, true);
        }
    }

    /**
     * Mends up to so many differences between Quartz and the schedules.
     *
     * @param wanted by schedule id, most urgent first; null for a job without a trigger
     * @return whether more are left
     */
    boolean align(Map<Long, @Nullable Instant> wanted, Instant now, int most) throws SchedulerException {
        Set<JobKey> jobs = new HashSet<>(quartz.getJobKeys(GroupMatcher.jobGroupEquals(GROUP)));
        Set<TriggerKey> triggers = new HashSet<>(quartz.getTriggerKeys(GroupMatcher.triggerGroupEquals(GROUP)));
        Map<Long, @Nullable Instant> missing = new LinkedHashMap<>();
        wanted.forEach((id, due) -> {
            boolean hasJob = jobs.remove(jobKey(id));
            boolean isArmed = due == null || triggers.remove(triggerKey(id, due));
            if (!(hasJob && isArmed) && missing.size() < most) {
                missing.put(id, due);
            }
        });
        replace(missing);
        // A trigger that is nearly due removes itself by firing, and may be newer than the due time that was passed in.
        List<TriggerKey> stale = triggers.stream()
                .filter(key -> Duration.between(now, due(key)).abs().toSeconds() > 60)
                .limit(most)
                .toList();
        if (!stale.isEmpty()) {
            quartz.unscheduleJobs(stale);
        }
        if (!jobs.isEmpty()) {
            quartz.deleteJobs(jobs.stream().limit(most).toList());
        }
        return missing.size() == most || stale.size() == most || jobs.size() > most;
    }

    private static Trigger trigger(long id, Instant due) {
        return TriggerBuilder.newTrigger()
                .withIdentity(triggerKey(id, due))
                .forJob(jobKey(id))
                .startAt(due)
                .withSchedule(SimpleScheduleBuilder.simpleSchedule().withMisfireHandlingInstructionIgnoreMisfires())
                .build();
    }

    private static JobKey jobKey(long id) {
        return new JobKey(Long.toString(id), GROUP);
    }

    private static TriggerKey triggerKey(long id, Instant due) {
        return new TriggerKey(id + "@" + due, GROUP);
    }

    private static Instant due(TriggerKey key) {
        return Instant.parse(key.getName().substring(key.getName().indexOf('@') + 1));
    }
}
