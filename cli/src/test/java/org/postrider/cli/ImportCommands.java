package org.postrider.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.postrider.importer.fixture.Imported;

/** Imports through the command line. */
final class ImportCommands {
    private ImportCommands() {}

    /** Takes the words that follow {@code import}. The zone is Europe/Berlin unless they name one. */
    static Imported run(Office office, String words) throws IOException {
        Path out = Files.createTempDirectory(office.folder, "new");
        office.run("import " + words + (words.contains("--zone") ? "" : " --zone Europe/Berlin") + " --out " + out);
        return new Imported(out);
    }

    static void apply(Office office, Imported imported) {
        Imported.configureChannels(office);
        office.wiring();
        office.run("apply " + imported.definitions());
    }
}
