package org.postrider.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.TestClock;

/** Runs a test class on the embedded database and on MySQL, with a clock that starts on a Monday at 07:00. */
@ParameterizedClass
@EnumSource(StoreKind.class)
abstract class OnEachStore {
    final TestClock clock = new TestClock("2027-01-04T07:00:00Z");

    @Parameter
    StoreKind kept;

    Office office;

    @BeforeEach
    void open(@TempDir Path folder) {
        office = new Office(folder, kept, clock);
    }

    @AfterEach
    void close() throws IOException {
        if (office != null) {
            office.close();
        }
    }

    void pass(String duration) {
        office.pass(duration);
    }
}
