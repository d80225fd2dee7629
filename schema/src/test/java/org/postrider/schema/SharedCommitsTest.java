package org.postrider.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.postrider.schema.fixture.WithStore;

class SharedCommitsTest extends WithStore {
    @Test
    void threadsShareACommitAndOneThatCannotBeStoredHarmsNoOther() throws Exception {

        var gate = new CompletableFuture<Boolean>();
        List<Integer> batches = new CopyOnWriteArrayList<>();
        BulkWork<String, String> auditing = (tables, names) -> {
            batches.add(names.size());
            gate.join();
            names.forEach(name -> tables.audit().add("ana", "test", name));
            if (names.contains("bad")) {
                throw new IllegalStateException("it cannot be stored");
            }
            return names;
        };
        Map<String, FutureTask<String>> answers = new HashMap<>();
        for (String name : List.of("first", "a", "bad", "b")) {
            answers.put(name, new FutureTask<>(() -> store.together(auditing, name)));
            var thread = new Thread(answers.get(name));
            thread.start();
            await().until(() -> !batches.isEmpty() && thread.getState() == Thread.State.WAITING);
        }

        gate.complete(true);

        assertThatThrownBy(answers.remove("bad")::get).hasMessageContaining("it cannot be stored");
        assertThat(answers)
                .allSatisfy((name, answer) ->
                        assertThat(answer).succeedsWithin(Duration.ofMinutes(1)).isEqualTo(name));
        assertThat(batches).containsExactly(1, 3, 1, 1, 1);
        assertThat(database.sql("SELECT detail FROM audit ORDER BY detail"))
                .containsExactly(List.of("a"), List.of("b"), List.of("first"));
    }
}
