package org.postrider.cli;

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
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.queue.table.Events;
import org.postrider.queue.value.NewEvent;
import org.postrider.schema.BulkWork;
import org.postrider.schema.Store;

class SharedCommitsTest extends OnEachStore {
    @Test
    void threadsShareACommitAndOneThatCannotBeStoredHarmsNoOther() throws Exception {
        Store store = office.wiring().store();
        var gate = new CompletableFuture<Boolean>();
        List<Integer> batches = new CopyOnWriteArrayList<>();
        BulkWork<String, String> queueing = (tables, names) -> {
            batches.add(names.size());
            gate.join();
            Events.in(tables)
                    .add(names.stream()
                            .map(name -> NewEvent.of(new Action(EventType.SUBSCRIPTION, name), tables.now()))
                            .toList());
            if (names.contains("bad")) {
                throw new IllegalStateException("it cannot be stored");
            }
            return names;
        };
        Map<String, FutureTask<String>> answers = new HashMap<>();
        for (String name : List.of("first", "a", "bad", "b")) {
            answers.put(name, new FutureTask<>(() -> store.together(queueing, name)));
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
        assertThat(office.sql("SELECT event_data FROM event_queue ORDER BY event_data"))
                .containsExactly(List.of("a"), List.of("b"), List.of("first"));
    }
}
