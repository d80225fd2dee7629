package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.TestMySql;
import org.postrider.testing.TestReplicationGroup;

/** An agent and a processor, in processes of their own, on three servers in Group Replication. */
@Tag("long")
class FailoverTest {
    @Test
    void theDaemonsFollowThePrimaryWhenItIsSwitchedAndWhenItDies(@TempDir Path folder) throws Exception {
        try (var group = new TestReplicationGroup(folder);
                var office = new Office(folder.resolve("office"), StoreKind.MYSQL, null)) {
            soon().until(group::isOnline);
            group.member(0).sql("CREATE DATABASE postrider");
            office.configure("database", Office.login(group.url("postrider")));
            office.configure("agent", "{grace: 10m}");
            office.configure("processor", "{pollingInterval: 1s}");
            office.run("migrate");
            office.subscribe("tick: schedule: {every: 1s, zone: UTC}, deliver: {via: out, name: '{{due:HHmmss}}'}");

            try (var agent = new Spawned(office.config(), "agent");
                    var processor = new Spawned(office.config(), "processor")) {
                awaitNewDelivery(office);

                group.makePrimary(1);
                awaitNewDelivery(office);
                assertThat(List.of(agent.log(), processor.log()))
                        .allMatch(log ->
                                log.contains("primary is " + group.member(1).address()));

                group.member(1).close();
                processor.awaitLog("(Waiting, because .* cannot be reached)");
                assertThat(office.attempt("status").err())
                        .contains(
                                "none of its hosts takes writes",
                                group.member(0).address() + " is read-only");
                awaitNewDelivery(office);

                assertThat(agent.stop()).isZero();
                soon().until(() -> office.sql("SELECT id FROM event_queue UNION SELECT id FROM task")
                        .isEmpty());
                assertThat(processor.stop()).isZero();
                assertThat(agent.log() + processor.log()).doesNotContain("\tat ", "ERROR", TestMySql.PASSWORD);
            }

            List<HistoryRecord> records = office.history();
            List<Long> dueSeconds = records.stream()
                    .map(it -> it.origin().due().toEpochSecond())
                    .toList();
            assertThat(dueSeconds)
                    .isEqualTo(LongStream.range(0, records.size())
                            .mapToObj(n -> dueSeconds.get(0) + n)
                            .toList());
            assertThat(records).allMatch(it -> it.status() == Status.DELIVERED);
            assertThat(office.files()).hasSameSizeAs(records);
        }
    }

    /** Only an agent and a processor that both write can deliver something that falls due from now on. */
    private static void awaitNewDelivery(Office office) {
        Instant now = Instant.now();
        soon().ignoreExceptions()
                .until(() -> office.history().stream()
                        .anyMatch(it -> it.status() == Status.DELIVERED
                                && it.origin().due().toInstant().isAfter(now)));
    }

    private static ConditionFactory soon() {
        return await().atMost(Duration.ofMinutes(2)).pollInterval(Duration.ofMillis(250));
    }
}
