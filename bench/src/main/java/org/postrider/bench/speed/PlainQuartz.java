package org.postrider.bench.speed;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.quartz.CronScheduleBuilder;
import org.quartz.Job;
import org.quartz.JobBuilder;
import org.quartz.JobDetail;
import org.quartz.JobExecutionContext;
import org.quartz.JobExecutionException;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.Trigger;
import org.quartz.TriggerBuilder;
import org.quartz.impl.StdSchedulerFactory;
import org.quartz.utils.DBConnectionManager;

/** A clustered Quartz with a job for each schedule that inserts its own event, and with batches and threads turned up. */
final class PlainQuartz implements AutoCloseable {
    private static final int THREADS = 100;

    private final Site site;
    private final HikariDataSource pool;
    private final Scheduler quartz;

    PlainQuartz(Site site) throws SchedulerException {
        this.site = site;
        pool = Pools.of(site, THREADS + 3);
        DBConnectionManager.getInstance().addConnectionProvider("peer", Pools.forQuartz(pool));
        var settings = new Properties();
        settings.putAll(Map.of(
                "org.quartz.scheduler.instanceId", "AUTO",
                "org.quartz.scheduler.idleWaitTime", "1000",
                "org.quartz.scheduler.batchTriggerAcquisitionMaxCount", Integer.toString(THREADS),
                "org.quartz.threadPool.threadCount", Integer.toString(THREADS),
                "org.quartz.jobStore.class", "org.quartz.impl.jdbcjobstore.JobStoreTX",
                "org.quartz.jobStore.dataSource", "peer",
                "org.quartz.jobStore.isClustered", "true",
                "org.quartz.jobStore.useProperties", "true",
                "org.quartz.jobStore.acquireTriggersWithinLock", "true"));
        quartz = new StdSchedulerFactory(settings).getScheduler();
        quartz.setJobFactory((firing, scheduler) -> new Insert(pool));
        Map<JobDetail, Set<? extends Trigger>> jobs = new HashMap<>();
        for (int n = 0; n < Burst.SCHEDULES; n++) {
            jobs.put(
                    JobBuilder.newJob(Insert.class).withIdentity("s" + n).build(),
                    Set.of(TriggerBuilder.newTrigger()
                            .withSchedule(CronScheduleBuilder.cronSchedule("0 0 7 29 2 ?")
                                    .withMisfireHandlingInstructionIgnoreMisfires())
                            .build()));
        }
        quartz.scheduleJobs(jobs, false);
        quartz.start();
    }

    /** Moves every trigger to one second that is soon, and says which. */
    Instant makeAllDue() throws SQLException {
        Machine.within(Bench.PATIENCE).until(() -> site.number("SELECT COUNT(*) FROM QRTZ_FIRED_TRIGGERS") == 0);
        Instant due = Clock.systemUTC().instant().plusSeconds(4).truncatedTo(ChronoUnit.SECONDS);
        site.sql("UPDATE QRTZ_TRIGGERS SET NEXT_FIRE_TIME = " + due.toEpochMilli());
        return due;
    }

    @Override
    public void close() throws SchedulerException {
        try (pool) {
            quartz.shutdown(true);
        }
    }

    private record Insert(HikariDataSource pool) implements Job {
        @Override
        public void execute(JobExecutionContext firing) throws JobExecutionException {
            try (Connection connection = pool.getConnection();
                    PreparedStatement insert = connection.prepareStatement(
                            "INSERT INTO event_queue (event_type, event_data, due) VALUES ('TimedSubscription', ?, ?)")) {
                insert.setString(1, firing.getJobDetail().getKey().getName());
                insert.setObject(
                        2, LocalDateTime.ofInstant(firing.getScheduledFireTime().toInstant(), ZoneOffset.UTC));
                insert.executeUpdate();
            } catch (SQLException e) {
                throw new JobExecutionException(e);
            }
        }
    }
}
