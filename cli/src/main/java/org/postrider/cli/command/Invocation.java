package org.postrider.cli.command;

import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;

/** What a command gets from the options that all commands share. */
public interface Invocation {
    /** The caller closes it. */
    Wiring wiring();

    Terminal terminal();

    boolean wantsJson();
}
