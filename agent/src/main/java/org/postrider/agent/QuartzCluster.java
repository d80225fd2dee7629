package org.postrider.agent;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import java.util.UUID;
import javax.sql.DataSource;
import org.postrider.schema.Store;
import org.quartz.Job;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.impl.StdSchedulerFactory;
import org.quartz.utils.ConnectionProvider;
import org.quartz.utils.DBConnectionManager;

/** Sets up this node's member of the Quartz cluster, on the store's own connections. */
final class QuartzCluster {
    private QuartzCluster() {}

    /** Returns a scheduler that stays in standby until it is started. */
    static Scheduler join(Store store, Job job) throws SchedulerException {
        String instance = UUID.randomUUID().toString();
        DBConnectionManager.getInstance().addConnectionProvider(instance, new Connections(store.connections()));
        var properties = new Properties();
        try (InputStream in = requireNonNull(QuartzCluster.class.getResourceAsStream("quartz.properties"))) {
            properties.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        properties.setProperty("org.quartz.scheduler.instanceId", instance);
        properties.setProperty("org.quartz.jobStore.dataSource", instance);
        Scheduler scheduler = new StdSchedulerFactory(properties).getScheduler();
        scheduler.setJobFactory((firing, owner) -> job);
        return scheduler;
    }

    private record Connections(DataSource pool) implements ConnectionProvider {
        @Override
        public Connection getConnection() throws SQLException {
            return pool.getConnection();
        }

        @Override
        public void initialize() {}

        @Override
        public void shutdown() {}
    }
}
