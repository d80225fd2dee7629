package org.postrider.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The folder that an import has written. */
record Imported(Path folder) {
    /** Saves an installation as SSMS does, and imports it. {@code what} is the command's next words. */
    static Imported of(Office office, OldInstallation old, String what) throws IOException {
        return of(office, old.save(office.folder.resolve("export"), OldInstallation.Tool.SSMS), what);
    }

    /** The zone is Europe/Berlin unless {@code what} names one. */
    static Imported of(Office office, Path export, String what) throws IOException {
        return by(office, what + " --csv " + export);
    }

    static Imported by(Office office, String words) throws IOException {
        Path out = Files.createTempDirectory(office.folder, "new");
        office.run("import " + words + (words.contains("--zone") ? "" : " --zone Europe/Berlin") + " --out " + out);
        return new Imported(out);
    }

    Path definitions() {
        return folder.resolve("definitions");
    }

    /** By their paths in the folder. */
    SortedMap<String, String> files() {
        SortedMap<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString(), Files.readString(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    String file(String name) {
        return files().get(name);
    }

    /** The lines of report.md under a heading. */
    List<String> section(String heading) {
        String[] parts = file("report.md").split("## " + heading + "\n", -1);
        return parts.length == 1
                ? List.of()
                : parts[1].split("\n## ", -1)[0].lines().toList();
    }

    String remarks() {
        return String.join("\n", section("Before you apply"));
    }

    /** What report.md says of an item: its section's heading, a colon, and its line. */
    String verdict(String item) {
        return Stream.of("Left out", "Changed", "Carried over")
                .flatMap(heading -> section(heading).stream()
                        .filter(line -> line.matches("\\|[^|]*\\| \\Q" + item + "\\E \\|.*"))
                        .map(line -> heading + ": " + line))
                .findFirst()
                .orElseThrow(() -> new AssertionError(item + " is not in " + file("report.md")));
    }

    /** Applies it, with its share {@code \\files\reports} in the office's own folder. */
    void apply(Office office) {
        office.configure(
                "channels",
                "{files-reports: {type: file, root: out}, mail: {type: mail, host: 127.0.0.1, security: none, from: r@example.com, port: "
                        + office.smtp.port() + "}}");
        office.wiring();
        office.run("apply " + definitions());
    }
}
