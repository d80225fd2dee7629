package org.postrider.cli.command;

import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;

/** Gives a command the options that all commands share. */
public interface Invocation {
    /** The caller must close the result. */
    Wiring wiring();

    Terminal terminal();

    boolean wantsJson();
}
