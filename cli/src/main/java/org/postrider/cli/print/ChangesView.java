package org.postrider.cli.print;

import java.util.Locale;
import org.postrider.admin.Changes;
import org.postrider.admin.json.ChangesJson;
import org.postrider.model.text.Words;

/** Prints what {@code plan} shows and {@code apply} did. */
public final class ChangesView {
    private ChangesView() {}

    public static void print(Changes changes, boolean applied, Terminal terminal) {
        for (Changes.Change change : changes.changes()) {
            String sign = switch (change.verb()) {
                case ADD -> "+";
                case CHANGE -> "~";
                case DELETE -> "-";
            };
            terminal.say(sign + " " + change.key().kind().label() + " "
                    + change.key().name()
                    + ChangesJson.schedule(change).map(text -> ": " + text).orElse(""));
            change.difference().forEach(line -> terminal.say("    " + line));
        }
        String counts = String.format(
                Locale.ROOT,
                applied
                        ? "Applied: %,d added, %,d changed, %,d deleted, %,d unchanged."
                        : "%,d to add, %,d to change, %,d to delete, %,d unchanged.",
                changes.of(Changes.Verb.ADD).size(),
                changes.of(Changes.Verb.CHANGE).size(),
                changes.of(Changes.Verb.DELETE).size(),
                changes.unchanged());
        terminal.say(
                changes.changes().isEmpty()
                        ? "No changes to " + Words.count(changes.unchanged(), "definition") + "."
                        : counts);
        if (!changes.unmentioned().isEmpty()) {
            terminal.say("Kept " + Words.count(changes.unmentioned().size(), "stored definition")
                    + " that these files lack; only --prune deletes.");
        }
    }
}
