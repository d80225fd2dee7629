package org.postrider.console.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.postrider.console.fixture.Visitor;
import org.postrider.console.fixture.WithConsole;
import org.postrider.queue.value.Status;

class HistoryPagesTest extends WithConsole {
    @Test
    void confirmingAReplayLeavesOutWhatHasFailedSince() {
        office.subscribe("daily: deliver: {via: mail, to: a@example.com}");
        office.configure("console", "{roles: {operator: {users: [ana]}}}");
        office.smtp.answer("a@example.com", "550 gone");
        office.fire("daily", "daily");
        office.process();
        Visitor ana = office.signedIn("ana");
        String[] confirmed = ana
                .submit("/history/replay", "status", "failed", "dryRun", "true")
                .html()
                .select("section.narrow input[type=hidden]:not([name=csrf])")
                .stream()
                .flatMap(it -> Stream.of(it.attr("name"), it.val()))
                .toArray(String[]::new);

        office.fire("daily");
        office.process();
        ana.submit("/history/replay", confirmed);

        assertThat(office.statuses()).containsExactly(Status.QUEUED, Status.QUEUED, Status.FAILED);
    }
}
