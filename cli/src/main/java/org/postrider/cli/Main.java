package org.postrider.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.postrider.cli.command.Exit;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.ProcessEnvironment;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Each property saves picocli a search for classes that are not there, or not needed.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        // Charts are drawn in memory, and must not fail for a display that a login has left in the environment.
        System.setProperty("java.awt.headless", "true");
        System.exit(run(
                new ProcessEnvironment(
                        System.getenv(),
                        new FileOutputStream(FileDescriptor.out),
                        new FileOutputStream(FileDescriptor.err),
                        Signals::onTermination,
                        null),
                arguments));
    }

    /** Runs one command, and returns its exit code. */
    public static int run(ProcessEnvironment surroundings, String... arguments) {
        var terminal = new Terminal(surroundings.out(), surroundings.err());
        int exit = Commands.toRun(new Postrider(surroundings, terminal), arguments)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setOverwrittenOptionsAllowed(false)
                .setParameterExceptionHandler((e, given) -> Failures.usage(e, terminal))
                .setExecutionExceptionHandler((e, command, parsed) -> Failures.report(e, terminal))
                .execute(arguments);
        return terminal.flush() || exit != Exit.DONE ? exit : Exit.FAILED;
    }
}
