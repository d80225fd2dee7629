package org.postrider.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.TestClock;

/** Gives each test an old installation to fill, and an office to import it into. */
abstract class ImportFixture {
    final OldInstallation old = new OldInstallation();
    Office office;

    @BeforeEach
    void open(@TempDir Path folder) {
        office = new Office(folder, StoreKind.EMBEDDED, new TestClock("2027-01-04T07:00:00Z"));
    }

    @AfterEach
    void close() throws IOException {
        office.close();
    }

    Imported imported(String what) throws IOException {
        return Imported.of(office, old, what);
    }

    /** Applies an import, and runs all that is on the schedule Mornings. */
    void deliver(Imported imported) {
        imported.apply(office);
        office.run("fire schedule Mornings");
        office.process();
    }
}
