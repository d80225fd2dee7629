package org.postrider.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.postrider.cli.command.Exit;
import org.postrider.cli.print.Terminal;
import org.postrider.config.yaml.MistakesException;
import org.postrider.config.yaml.Problem;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.api.ReportException;
import org.postrider.schema.StoreException;
import picocli.CommandLine;

/** Turns what a command threw into a message and an exit code. Only a fault in Postrider itself gets a stack trace. */
final class Failures {
    private static final int MOST_MISTAKES_SHOWN = 200;

    private Failures() {}

    static int usage(CommandLine.ParameterException e, Terminal terminal) {
        terminal.warn("postrider: " + e.getMessage());
        if (e instanceof CommandLine.UnmatchedArgumentException unmatched) {
            unmatched.printSuggestions(terminal.err());
        }
        terminal.warn("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return Exit.BAD_INPUT;
    }

    static int report(Exception e, Terminal terminal) {
        if (e instanceof MistakesException found) {
            List<Problem> mistakes = found.mistakes();
            mistakes.stream().limit(MOST_MISTAKES_SHOWN).forEach(mistake -> terminal.warn(mistake.toString()));
            String shown = mistakes.size() > MOST_MISTAKES_SHOWN
                    ? ", of which these are the first " + MOST_MISTAKES_SHOWN
                    : "";
            terminal.warn("postrider: " + Words.count(mistakes.size(), "mistake") + shown + "; nothing was changed");
            return Exit.BAD_INPUT;
        }
        if (e instanceof InvalidValueException || e instanceof StoreException || e instanceof ReportException) {
            terminal.warn("postrider: " + e.getMessage());
            return e instanceof InvalidValueException ? Exit.BAD_INPUT : Exit.FAILED;
        }
        if ((e instanceof UncheckedIOException ? e.getCause() : e) instanceof IOException io) {
            terminal.warn("postrider: " + explain(io));
            return Exit.FAILED;
        }
        terminal.warn("postrider: this is a fault in Postrider; please report it with the lines below");
        e.printStackTrace(terminal.err());
        return Exit.FAILED;
    }

    private static String explain(IOException e) {
        if (e instanceof AccessDeniedException) {
            return e.getMessage() + ": this account may not write there";
        }
        if (e instanceof NoSuchFileException) {
            return e.getMessage() + ": there is no such file or folder";
        }
        return e instanceof FileAlreadyExistsException
                ? e.getMessage() + " is in the way"
                : String.valueOf(e.getMessage());
    }
}
