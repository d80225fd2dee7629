package org.postrider.bench.faults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.postrider.bench.Machine;
import org.postrider.bench.Site;
import org.postrider.testing.Programs;

/** Stands in for a later release: the same jars, and one more migration, which adds to the busiest tables. */
final class NextRelease {
    private static final String MIGRATION = """
            ALTER TABLE task ADD COLUMN added_later INT NOT NULL DEFAULT 0;
            ALTER TABLE history ADD COLUMN added_later VARCHAR(20);
            CREATE INDEX history_by_added_later ON history (added_later);
            CREATE TABLE added_later (id BIGINT PRIMARY KEY);
            """;

    private NextRelease() {}

    static void migrate(Machine machine, Site site) throws IOException {
        Path classes = machine.scratch().resolve("next-release");
        Files.writeString(
                Files.createDirectories(classes.resolve("org/postrider/schema/migrations/common"))
                        .resolve("V999__added_later.sql"),
                MIGRATION);
        String said = Programs.run(
                site.folder(),
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                machine.scratch().resolve("postrider/lib") + "/*:" + classes,
                "org.postrider.cli.Main",
                "migrate",
                "--config",
                "postrider.yaml");
        if (!said.contains("to 999")) {
            throw new IOException("the migration was not made: " + said);
        }
    }
}
