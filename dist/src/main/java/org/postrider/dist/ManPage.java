package org.postrider.dist;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** One page in roff for all commands. Picocli's own generator writes AsciiDoc, which would need Ruby to convert. */
final class ManPage {
    private static final String ENDING = """
            .SH ENVIRONMENT
            .TP
            .B POSTRIDER_CONFIG
            The configuration file.
            .TP
            .B POSTRIDER_LOG
            debug, info, warn or error.
            .TP
            .B POSTRIDER_LOG_FORMAT
            json, for one object on each line.
            .TP
            .B JAVA_OPTS
            Options for the JVM.
            .SH EXIT STATUS
            0: done. 1: the work failed. 2: bad usage or input.
            .SH FILES
            .TP
            .I /etc/postrider/postrider.yaml
            This machine's configuration.
            .TP
            .I /opt/postrider/docs
            The manual.
            """;

    private ManPage() {}

    static String of(CommandSpec root, String version) {
        var page = new StringBuilder(".TH POSTRIDER 1 \"\" \"postrider " + version + "\"\n.SH NAME\npostrider \\- "
                + text(root.usageMessage().description())
                + "\n.SH SYNOPSIS\n.B postrider\n.I COMMAND\n[\\fIOPTION\\fR]...\n.SH OPTIONS\n");
        root.options().forEach(option -> page.append(entry(option)));
        page.append(".SH COMMANDS\n");
        root.subcommands().values().forEach(command -> page.append(section(command.getCommandSpec())));
        return page + ENDING;
    }

    private static String section(CommandSpec command) {
        return ".SS " + command.name() + "\n" + text(command.usageMessage().description()) + "\n"
                + Stream.concat(
                                command.positionalParameters().stream(),
                                command.options().stream().filter(option -> !option.inherited()))
                        .map(ManPage::entry)
                        .collect(joining())
                + ".PP\n.EX\n" + text(command.usageMessage().footer()) + "\n.EE\n";
    }

    private static String entry(ArgSpec argument) {
        String name = argument instanceof OptionSpec option
                ? String.join(", ", option.names()) + (option.arity().max() == 0 ? "" : " " + option.paramLabel())
                : argument.paramLabel();
        return ".TP\n\\fB" + text(name) + "\\fR\n" + text(argument.description()) + "\n";
    }

    private static String text(String... lines) {
        return Stream.of(lines)
                .map(line ->
                        "\\&" + line.replace("\\", "\\e").replace("-", "\\-").replace("…", "..."))
                .collect(joining("\n"));
    }
}
