package org.postrider.queue.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.postrider.schema.fixture.WithStore;
import org.postrider.schema.table.Tables;

class HostHeartbeatsTest extends WithStore {
    @Test
    void aBeatDoesNotWaitForAProcessorThatIsFrozenInItsOwn() {
        store.execute(tables -> beat(tables, 1, "shared", "own"));

        store.execute(frozen -> {
            beat(frozen, 2, "shared");
            assertThat(CompletableFuture.runAsync(
                            () -> store.execute(healthy -> beat(healthy, 3, "shared", "own", "new"))))
                    .succeedsWithin(Duration.ofSeconds(30));
        });

        assertThat(database.sql("SELECT host, MINUTE(expires_at) FROM host_heartbeat ORDER BY host"))
                .containsExactly(List.of("new", "3"), List.of("own", "3"), List.of("shared", "2"));
    }

    private static void beat(Tables tables, int minutes, String... hosts) {
        HostHeartbeats.in(tables).beat(Set.of(hosts), Duration.ofMinutes(minutes));
    }
}
