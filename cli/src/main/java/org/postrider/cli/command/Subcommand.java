package org.postrider.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.postrider.admin.json.JsonObject;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.reports.api.ReportException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/** The base class of all commands. */
@Command(sortOptions = false, footerHeading = "%nExample:%n", abbreviateSynopsis = true)
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private Invocation invocation;

    @Override
    public final Integer call() throws IOException, ReportException {
        try (Wiring wiring = invocation.wiring()) {
            return run(wiring, invocation.terminal());
        }
    }

    /** Returns the exit code. */
    abstract int run(Wiring wiring, Terminal terminal) throws IOException, ReportException;

    final boolean wantsJson() {
        return invocation.wantsJson();
    }

    /** Prints the result in the form that was asked for. */
    final void report(Object json, Runnable forPeople) {
        if (wantsJson()) {
            invocation.terminal().json(requireNonNull(JsonObject.plain(json)));
        } else {
            forPeople.run();
        }
    }
}
