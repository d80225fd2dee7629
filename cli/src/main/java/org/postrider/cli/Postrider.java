package org.postrider.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.postrider.cli.command.Exit;
import org.postrider.cli.command.Invocation;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.ProcessEnvironment;
import org.postrider.cli.wiring.Wiring;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The root of the commands, and the options that all of them take. */
@Command(
        name = "postrider",
        description = "Schedules reports and delivers them: once, whole and on time, or with the reason why not.",
        versionProvider = Postrider.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Start with:  postrider demo", "More:        postrider COMMAND --help"})
final class Postrider implements Callable<Integer>, Invocation {
    private final ProcessEnvironment surroundings;
    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            order = 90,
            description = "The configuration. Default: $POSTRIDER_CONFIG, else /etc/postrider/postrider.yaml.")
    private @Nullable Path configFile;

    @Option(names = "--json", scope = ScopeType.INHERIT, order = 91, description = "Print JSON, for programs.")
    private boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 92,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    Postrider(ProcessEnvironment surroundings, Terminal terminal) {
        this.surroundings = surroundings;
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        spec.commandLine().usage(terminal.err());
        return Exit.BAD_INPUT;
    }

    @Override
    public Wiring wiring() {
        return new Wiring(surroundings, configFile);
    }

    @Override
    public Terminal terminal() {
        return terminal;
    }

    @Override
    public boolean wantsJson() {
        return json;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "postrider "
                        + requireNonNullElse(Postrider.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
