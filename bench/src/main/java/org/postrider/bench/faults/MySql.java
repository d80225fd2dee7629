package org.postrider.bench.faults;

import java.io.IOException;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.List;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.testing.ServerProcess;
import org.postrider.testing.TestMySql;

/** The database server, which can be killed and started again on its data. */
final class MySql implements AutoCloseable {
    private final List<String> command;
    private final Machine machine;
    private ServerProcess process;

    MySql(List<String> command, Machine machine) throws IOException {
        this.command = command;
        this.machine = machine;
        process = start(command, machine);
    }

    void crashAndRecover() throws IOException {
        process.close();
        process = start(command, machine);
    }

    @Override
    public void close() {
        process.close();
    }

    private static ServerProcess start(List<String> command, Machine machine) throws IOException {
        var server = new ServerProcess(
                new ProcessBuilder(command),
                machine.mysqlPort(),
                machine.scratch().resolve("mysqld.out"));
        Machine.within(Duration.ofMinutes(2))
                .ignoreExceptions()
                .untilAsserted(() -> DriverManager.getConnection(
                                Site.plain("jdbc:mysql://127.0.0.1:" + machine.mysqlPort() + "/"),
                                TestMySql.USER,
                                TestMySql.PASSWORD)
                        .close());
        return server;
    }
}
