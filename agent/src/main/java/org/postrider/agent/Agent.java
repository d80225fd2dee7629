package org.postrider.agent;

import java.time.Clock;
import java.util.function.BooleanSupplier;
import org.postrider.model.settings.AgentSettings;
import org.postrider.schema.BackgroundLoop;
import org.postrider.schema.Store;
import org.postrider.schema.StoreException;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The daemon that keeps time. Any number can run on one database, and each due time is queued once. */
public final class Agent implements AutoCloseable {
    /**
     * These connections serve Quartz's scheduler, cluster and misfire threads, its workers, and the two background
     * loops.
     */
    public static final int CONNECTIONS = 8;

    private static final Logger LOG = LoggerFactory.getLogger(Agent.class);

    private final Heartbeat agentHeartbeat;
    private final Scheduler quartz;
    private final BackgroundLoop reconciler;
    private final BackgroundLoop heartbeat;
    private volatile boolean closing;

    /**
     * Prepares an agent.
     *
     * @param enabled false to stand by
     * @param name how {@code status} shows it
     * @param localClock this machine's, which Quartz goes by
     */
    public Agent(Store store, AgentSettings settings, boolean enabled, String name, Clock localClock) {
        var own = new Heartbeat(store, settings, enabled, name, localClock);
        BooleanSupplier onDuty = () -> own.isOnDuty() && !closing;
        try {
            quartz = QuartzCluster.join(store, new ScheduleJob(store, onDuty));
        } catch (SchedulerException e) {
            throw store.explain(e);
        }
        var keeping = new BackgroundLoop("keeping Quartz in step", new Reconciler(store, quartz, onDuty)::step);
        agentHeartbeat = own;
        reconciler = keeping;
        heartbeat = new BackgroundLoop("the agent's heartbeat", () -> {
            boolean wasOnDuty = own.isOnDuty();
            own.beat(store.fullDisk().or(keeping::trouble));
            if (own.isOnDuty() != wasOnDuty) {
                keeping.wake();
            }
            return Heartbeat.BEAT;
        });
    }

    public void start() {
        heartbeat.start();
        reconciler.start();
        LOG.info("The agent has started");
    }

    public boolean isResponsive() {
        return heartbeat.isResponsive() && reconciler.isResponsive();
    }

    @Override
    public void close() {
        closing = true;
        reconciler.close();
        heartbeat.close();
        try {
            quartz.shutdown(true);
            agentHeartbeat.leave();
        } catch (SchedulerException | StoreException e) {
            LOG.warn("The agent could not sign off: {}", e.getMessage());
        }
        LOG.info("The agent has stopped");
    }
}
