package org.postrider.cli.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Pausing;
import picocli.CommandLine.Parameters;

/** What {@code pause} and {@code resume} are about. */
final class TargetOptions {
    @Parameters(
            index = "0",
            paramLabel = "WHAT",
            description = "agent, processor, all, schedule, subscription, channel or data-source.")
    private String what;

    @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", description = "Which one, for the last four.")
    private @Nullable String name;

    List<Pausing.Target> targets() {
        return Pausing.Target.parse(what, name);
    }
}
