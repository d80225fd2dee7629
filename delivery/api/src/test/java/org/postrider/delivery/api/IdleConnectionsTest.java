package org.postrider.delivery.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class IdleConnectionsTest {
    @Test
    void theNewestIsTakenAndOnlyTheRestAreClosed() {
        List<String> closed = new ArrayList<>();
        var idle = new IdleConnections<String>(closed::add);
        idle.keep("older");
        idle.keep("newer");

        assertThat(idle.take()).contains("newer");
        idle.close();

        assertThat(closed).containsExactly("older");
        assertThat(idle.take()).isEmpty();
    }
}
