package org.postrider.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.postrider.cli.print.JsonObject;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.config.definitions.ReportFolder;
import org.postrider.config.yaml.MistakesException;
import org.postrider.config.yaml.TextFile;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.design.BrokenReport;
import org.postrider.reports.rdl.design.Finding;
import org.postrider.reports.rdl.design.Place;
import org.postrider.reports.rdl.design.Project;
import org.postrider.reports.rdl.parse.ProjectReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code postrider rdl check}. */
@Command(
        name = "rdl",
        description = "Says what in SSRS report files is not supported.",
        footer = "  postrider rdl check reports/")
public final class RdlCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "check", description = "What to do.")
    private String action;

    @Parameters(index = "1..*", paramLabel = "PATH", arity = "1..*", description = "RDL files, or folders of them.")
    private List<Path> paths;

    private record Verdict(Path file, List<Finding> problems, List<Finding> notes, boolean isBroken) {}

    @Override
    int run(Wiring wiring, Terminal terminal) throws IOException {
        if (!action.equals("check")) {
            throw new InvalidValueException(Words.unknown("action", action, List.of("check")));
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (Path path : paths) {
            files(path).forEach(file -> verdicts.add(judge(file)));
        }
        long supported = verdicts.stream().filter(it -> it.problems().isEmpty()).count();
        report(
                verdicts.stream()
                        .map(it -> new JsonObject()
                                .put("file", it.file())
                                .put("supported", it.problems().isEmpty())
                                .put("problems", json(it.problems()))
                                .put("notes", json(it.notes())))
                        .toList(),
                () -> {
                    for (Verdict verdict : verdicts) {
                        terminal.say(verdict.file()
                                + (verdict.isBroken()
                                        ? ": cannot be read"
                                        : verdict.problems().isEmpty() ? ": supported" : ": not supported"));
                        verdict.problems().forEach(it -> terminal.say("  " + it));
                        verdict.notes().forEach(it -> terminal.say("  note: " + it));
                    }
                    terminal.say(supported + " of " + Words.count(verdicts.size(), "report") + " supported.");
                });
        return verdicts.stream().anyMatch(Verdict::isBroken)
                ? Exit.BAD_INPUT
                : supported < verdicts.size() ? Exit.FAILED : Exit.DONE;
    }

    private static List<Path> files(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> all = Files.walk(path)) {
            List<Path> files = all.filter(it -> RdlOptions.isFile(it.toString()) && !Files.isDirectory(it))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new InvalidValueException(path + " has no .rdl file in it");
            }
            return files;
        }
    }

    /** One broken file must not hide what is to be said of the others. */
    private static Verdict judge(Path file) {
        String name = String.valueOf(file.getFileName());
        try {
            Project project = ProjectReader.read(name, TextFile.read(file), new ReportFolder(file));
            return new Verdict(file, project.problems(), project.notes(), false);
        } catch (InvalidValueException | MistakesException e) {
            Finding finding = e.getCause() instanceof BrokenReport broken
                    ? broken.finding()
                    : new Finding(new Place(name, 1, ""), String.valueOf(e.getMessage()));
            return new Verdict(file, List.of(finding), List.of(), true);
        }
    }

    private static List<JsonObject> json(List<Finding> findings) {
        return findings.stream()
                .map(it -> new JsonObject()
                        .put("file", it.place().file())
                        .put("line", it.place().line())
                        .put("item", it.place().item())
                        .put("message", it.message()))
                .toList();
    }
}
