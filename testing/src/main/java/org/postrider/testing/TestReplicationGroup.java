package org.postrider.testing;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Runs three MySQL servers in Group Replication, which is the fewest that outlive one. The first starts as the primary.
 */
public final class TestReplicationGroup implements AutoCloseable {
    private static final String JOIN =
            "START GROUP_REPLICATION USER = '%s', PASSWORD = '%s'".formatted(TestMySql.USER, TestMySql.PASSWORD);

    private final List<TestMySqlServer> members = new ArrayList<>();

    public TestReplicationGroup(Path folder) throws IOException, SQLException {
        TestMySqlServer.initialize(folder.resolve("empty"));
        List<Integer> ports = Stream.generate(Ports::free).distinct().limit(3).toList();
        String name = UUID.randomUUID().toString();
        try {
            for (int port : ports) {
                members.add(start(folder, name, port, ports.get(0)));
            }
            member(0)
                    .sql(
                            "SET GLOBAL group_replication_bootstrap_group = ON",
                            JOIN,
                            "SET GLOBAL group_replication_bootstrap_group = OFF");
            member(1).sql(JOIN);
            member(2).sql(JOIN);
        } catch (IOException | SQLException | RuntimeException e) {
            close();
            throw e;
        }
    }

    public TestMySqlServer member(int index) {
        return members.get(index);
    }

    public boolean isOnline() throws SQLException {
        return member(0)
                        .sql("SELECT 1 FROM performance_schema.replication_group_members WHERE member_state = 'ONLINE'")
                        .size()
                == members.size();
    }

    /** Returns a URL that lists all members. */
    public String url(String database) {
        return members.stream().map(TestMySqlServer::address).collect(joining(",", "jdbc:mysql://", "/" + database));
    }

    public void makePrimary(int index) throws SQLException {
        member(index)
                .sql("SELECT group_replication_set_as_primary('"
                        + member(index).sql("SELECT @@server_uuid").get(0).get(0) + "')");
    }

    @Override
    public void close() {
        members.forEach(TestMySqlServer::close);
    }

    private static TestMySqlServer start(Path folder, String group, int port, int seed) throws IOException {
        Programs.run(folder, "cp", "-R", "empty", "data-" + port);
        return new TestMySqlServer(
                folder,
                folder.resolve("data-" + port),
                port,
                List.of(),
                "--server-id=" + port,
                "--report-host=127.0.0.1",
                "--gtid-mode=ON",
                "--enforce-gtid-consistency=ON",
                "--plugin-load-add=group_replication.so",
                "--group-replication-group-name=" + group,
                "--group-replication-start-on-boot=OFF",
                // The members then talk on their own ports. The other stack would listen on every interface.
                "--group-replication-communication-stack=MYSQL",
                "--group-replication-local-address=127.0.0.1:" + port,
                "--group-replication-group-seeds=127.0.0.1:" + seed,
                "--group-replication-recovery-get-public-key=ON",
                "--group-replication-member-expel-timeout=0");
    }
}
