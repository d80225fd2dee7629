package org.postrider.processor.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.FAILED;
import static org.postrider.queue.value.Status.QUEUED;
import static org.postrider.queue.value.Status.RETRYING;
import static org.postrider.queue.value.Status.RUNNING;
import static org.postrider.queue.value.Status.SKIPPED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postrider.processor.fixture.WithProcessor;
import org.postrider.queue.table.TargetOrder;
import org.postrider.schema.value.Pause;

/** Two runs that replace one file. Another node's attempt is played by its record, since that is all that this one sees. */
class OvertakingTest extends WithProcessor {
    private static final String OLDER = "country,total USA,523.06 France,195.10";
    private static final String NEWER = "country,total France,195.10";

    /** Leaves record 1 waiting for a retry at 07:15 and record 2 for one at 07:16, each with its file rendered. */
    @BeforeEach
    void missTheShareTwice() throws IOException {
        office.subscribe("daily: deliver: {via: out, writeMode: overwrite}");
        Path away = Files.move(office.folder.resolve("out"), office.folder.resolve("away"));
        office.fire("daily");
        office.process();
        office.shop("DELETE FROM sales WHERE country = 'USA'");
        clock.advance(Duration.ofMinutes(1));
        office.fire("daily");
        office.process();
        Files.move(away, office.folder.resolve("out"));
    }

    @Test
    void theOlderFileWaitsForALaterRunAndIsWrittenIfThatFails() {
        set(2, "running");
        office.pass("14m");
        for (int time = 0; time < 5; time++) {
            office.pass("5s");
        }
        assertThat(office.statuses()).containsExactly(RETRYING, RUNNING);
        assertThat(office.history().get(0).attempts()).isOne();
        assertThat(office.files()).doesNotContainKey("sales.csv");

        set(2, "failed");
        office.pass("5s");

        assertThat(office.statuses()).containsExactly(DELIVERED, FAILED);
        assertThat(office.files()).containsOnlyKeys("sales.csv").containsValue(OLDER);
    }

    @Test
    void theOlderFileIsSkippedOnceTheLaterOneHasBeenWritten() {
        set(2, "running");
        office.pass("14m");
        office.sql("UPDATE task SET available_at = '2027-01-04 07:30:00' WHERE id = 1");
        set(2, "retrying");

        office.pass("1m");
        office.pass("15m");

        assertThat(office.statuses()).containsExactly(SKIPPED, DELIVERED);
        assertThat(office.files()).containsOnlyKeys("sales.csv").containsValue(NEWER);
    }

    @Test
    void aNewRunDoesNotWriteWhileAnEarlierOneMay() {
        set(1, "running");
        office.sql("UPDATE history SET user_data = '{\"" + TargetOrder.MARK + "\": \"true\"}' WHERE id = 1");
        office.fire("daily");
        office.process();
        assertThat(office.statuses()).containsExactly(RUNNING, RETRYING, QUEUED);
        assertThat(office.files()).doesNotContainKey("sales.csv");

        set(1, "delivered");
        office.pass("1s");

        assertThat(office.last().status()).isEqualTo(DELIVERED);
        assertThat(office.files()).containsOnlyKeys("sales.csv").containsValue(NEWER);
    }

    @Test
    void retriesThatAreMadeAtOnceLeaveTheNewerFile() {
        office.pass("1h");
        office.pass("1s");
        office.pass("5s");

        assertThat(office.statuses()).isSubsetOf(DELIVERED, SKIPPED).endsWith(DELIVERED);
        assertThat(office.files()).containsOnlyKeys("sales.csv").containsValue(NEWER);
    }

    @Test
    void aNewRunDoesNotWaitForAnEarlierOneThatHasYetToAsk() {
        set(1, "running");
        office.fire("daily");
        office.process();

        assertThat(office.statuses()).containsExactly(RUNNING, RETRYING, DELIVERED);
        assertThat(office.last().userData()).doesNotContainKey(TargetOrder.MARK);
    }

    @Test
    void aRunWhoseForEachHadToBeTriedAgainLeavesANewerFileAlone() {
        office.subscribe(
                "each: forEach: {dataSource: shop, query: SELECT 1 AS n}, deliver: {via: out, name: each, writeMode: overwrite}");
        office.pause(Pause.Scope.DATA_SOURCE, "shop");
        office.fire("each");
        office.process();
        office.sql("UPDATE task SET lane = NULL, retries = 1, available_at = '2027-01-04 07:05:00' WHERE id = 3");
        office.resume(Pause.Scope.DATA_SOURCE, "shop");
        office.pass("1m");
        office.fire("each");
        office.process();

        office.pass("5m");

        assertThat(office.statuses()).containsExactly(RETRYING, RETRYING, DELIVERED, SKIPPED);
    }

    private void set(long id, String status) {
        office.sql("UPDATE history SET status = '" + status + "' WHERE id = " + id);
    }
}
