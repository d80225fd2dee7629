package org.postrider.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.postrider.cli.command.AgentCommand;
import org.postrider.cli.command.ApplyCommand;
import org.postrider.cli.command.AuditCommand;
import org.postrider.cli.command.BackfillCommand;
import org.postrider.cli.command.CancelCommand;
import org.postrider.cli.command.CheckCommand;
import org.postrider.cli.command.DemoCommand;
import org.postrider.cli.command.DismissCommand;
import org.postrider.cli.command.DoctorCommand;
import org.postrider.cli.command.Exit;
import org.postrider.cli.command.ExportCommand;
import org.postrider.cli.command.FireCommand;
import org.postrider.cli.command.HelpCommand;
import org.postrider.cli.command.HistoryCommand;
import org.postrider.cli.command.InitCommand;
import org.postrider.cli.command.Invocation;
import org.postrider.cli.command.ListCommand;
import org.postrider.cli.command.MigrateCommand;
import org.postrider.cli.command.PauseCommand;
import org.postrider.cli.command.PlanCommand;
import org.postrider.cli.command.PreviewCommand;
import org.postrider.cli.command.ProcessorCommand;
import org.postrider.cli.command.ReassignCommand;
import org.postrider.cli.command.RenderCommand;
import org.postrider.cli.command.ReplayCommand;
import org.postrider.cli.command.ResumeCommand;
import org.postrider.cli.command.ShowCommand;
import org.postrider.cli.command.StandaloneCommand;
import org.postrider.cli.command.StatusCommand;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Surroundings;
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
        footer = {"", "Start with:  postrider demo", "More:        postrider COMMAND --help"},
        subcommands = {
            DemoCommand.class,
            InitCommand.class,
            MigrateCommand.class,
            AgentCommand.class,
            ProcessorCommand.class,
            StandaloneCommand.class,
            CheckCommand.class,
            PlanCommand.class,
            ApplyCommand.class,
            ExportCommand.class,
            ListCommand.class,
            ShowCommand.class,
            PreviewCommand.class,
            RenderCommand.class,
            FireCommand.class,
            BackfillCommand.class,
            PauseCommand.class,
            ResumeCommand.class,
            StatusCommand.class,
            HistoryCommand.class,
            ReplayCommand.class,
            CancelCommand.class,
            DismissCommand.class,
            ReassignCommand.class,
            DoctorCommand.class,
            AuditCommand.class,
            HelpCommand.class
        })
final class Postrider implements Callable<Integer>, Invocation {
    private final Surroundings surroundings;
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

    Postrider(Surroundings surroundings, Terminal terminal) {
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
