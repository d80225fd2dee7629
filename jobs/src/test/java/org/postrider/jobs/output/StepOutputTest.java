package org.postrider.jobs.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.postrider.queue.table.StepOutputs;
import org.postrider.queue.value.OutputChunk;
import org.postrider.schema.fixture.WithStore;

class StepOutputTest extends WithStore {
    @Test
    void outputCanBeReadWhileTheStepRunsAndIsWholeAtItsEnd() {
        var output = new StepOutput(store, 1, 1, 0);

        output.accept("loading");
        await().until(() -> stored().equals("loading"));
        output.accept(" 😀\u0000 done\n");
        store.execute(output.finish().work());

        assertThat(stored()).isEqualTo("loading 😀\u0000 done\n");
    }

    @Test
    @Tag("long")
    void whatWasStoredOfTheMiddleIsDeletedAsTheEndMovesOn() {
        var output = new StepOutput(store, 1, 1, 0);
        output.accept("start\n" + "a".repeat(700_000));
        await().until(() -> !stored().isEmpty());

        output.accept("b".repeat(3_000_000) + "end\n");
        store.execute(output.finish().work());

        String stored = stored();
        assertThat(stored.length()).isBetween(1_000_000, 1_020_000);
        assertThat(stored.replaceAll("a{9,}", "a").replaceAll("b{9,}", "b"))
                .matches("start\na\n\\[… [\\d,]+ characters left out …]\nbend\n");
        assertThat(stored.equals(output.text())).isTrue();
    }

    @Test
    void aRunThatHasStoredMuchKeepsLittleOfEachFurtherTry() {
        var output = new StepOutput(store, 1, 1, 50_000_000);

        output.accept("x".repeat(100_000) + "why");
        store.execute(output.finish().work());

        assertThat(stored()).hasSizeLessThan(32_000).endsWith("why");
    }

    private String stored() {
        return OutputChunk.join(
                store.transaction(tables -> StepOutputs.in(tables).after(1, 1, 0)), 0);
    }
}
