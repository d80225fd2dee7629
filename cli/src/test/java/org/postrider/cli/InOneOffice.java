package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.TestClock;

/**
 * This is the base of tests in which the kind of store plays no part. They run on the embedded one, from a Monday at
 * 07:00.
 */
abstract class InOneOffice {
    final TestClock clock = new TestClock("2027-01-04T07:00:00Z");

    Office office;

    @BeforeEach
    void open(@TempDir Path folder) {
        office = new Office(folder, StoreKind.EMBEDDED, clock);
    }

    @AfterEach
    void close() throws IOException {
        office.close();
    }

    /** Runs subscriptions one after the other. */
    void deliver(String... subscriptions) {
        for (String name : subscriptions) {
            office.fire(name);
            office.process();
        }
    }

    /** Returns what a command says as it refuses. */
    String refusal(String line) {
        Office.Result result = office.attempt(line);
        assertThat(result.exit()).as(result.toString()).isEqualTo(2);
        return result.err();
    }

    /** Returns what {@code check} says against some definitions. */
    String mistakesIn(String definitions) {
        return refusal("check " + office.write("wrong.yaml", definitions));
    }
}
