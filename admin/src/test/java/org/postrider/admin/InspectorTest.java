package org.postrider.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.FAILED;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.postrider.admin.fixture.WithAdmin;
import org.postrider.model.definition.Kind;
import org.postrider.queue.value.Status;
import org.postrider.testing.ScriptedSmtp;

class InspectorTest extends WithAdmin {
    private static final String BOTH =
            "daily: deliver: [{via: mail, to: a@example.com, bcc: b@example.com}, {via: out, path: finance}]";

    @Test
    void theLastResultIsTheWorstOfTheLatestRunThatWasNoSample() {
        office.subscribe(BOTH, "other: deliver: {via: out}");
        office.fire("other");
        office.process();
        office.smtp.answer(ScriptedSmtp.MESSAGE, "554 no");
        office.fire("daily");
        office.process();
        office.smtp.acceptEverything();
        office.sendSamples("daily", "me@example.com");
        office.process();

        assertThat(lastResults(Kind.SUBSCRIPTION)).containsExactly(FAILED, DELIVERED);
        assertThat(lastResults(Kind.REPORT)).containsExactly(FAILED);

        office.fire("other");
        office.process();
        assertThat(lastResults(Kind.REPORT)).containsExactly(DELIVERED);

        office.fire("daily");
        office.process();
        assertThat(lastResults(Kind.SUBSCRIPTION)).containsExactly(DELIVERED, DELIVERED);
    }

    @Test
    void anEarlyFailureIsTheLastResultHoweverManyRecordsFollowIt() {
        office.subscribe(BOTH);
        office.smtp.answer(ScriptedSmtp.MESSAGE, "554 no");
        office.fire("daily");
        office.process();
        office.sql("UPDATE history SET id = 500000 WHERE id = 2");

        assertThat(lastResults(Kind.SUBSCRIPTION)).containsExactly(FAILED);
    }

    private List<Status> lastResults(Kind what) {
        return new Inspector(office.store())
                .list(what, new Inspector.SubscriptionFilter(null, null, null)).stream()
                        .map(it -> it.lastResult().orElseThrow().status())
                        .toList();
    }
}
