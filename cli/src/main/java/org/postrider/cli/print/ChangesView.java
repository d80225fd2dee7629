package org.postrider.cli.print;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.postrider.admin.Changes;
import org.postrider.model.definition.Trigger;
import org.postrider.model.schedule.ScheduleText;
import org.postrider.model.text.Words;

/** What {@code plan} shows and {@code apply} did. */
public final class ChangesView {
    private ChangesView() {}

    public static JsonObject json(Changes changes, boolean applied, List<String> warnings) {
        return new JsonObject()
                .put("applied", applied)
                .put(
                        "changes",
                        changes.changes().stream()
                                .map(change -> new JsonObject()
                                        .put("action", change.verb())
                                        .put("kind", change.definition().kind())
                                        .put("name", change.definition().name())
                                        .put("schedule", schedule(change))
                                        .put("difference", change.difference()))
                                .toList())
                .put("unchanged", changes.unchanged())
                .put("warnings", warnings);
    }

    public static void print(Changes changes, boolean applied, Terminal terminal) {
        for (Changes.Change change : changes.changes()) {
            String sign = switch (change.verb()) {
                case ADD -> "+";
                case CHANGE -> "~";
                case DELETE -> "-";
            };
            terminal.say(sign + " " + change.definition().kind().label() + " "
                    + change.definition().name()
                    + schedule(change).map(text -> ": " + text).orElse(""));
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

    private static Optional<String> schedule(Changes.Change change) {
        return change.definition().triggers().stream()
                .filter(trigger -> trigger instanceof Trigger.Timed && change.verb() != Changes.Verb.DELETE)
                .map(trigger -> ScheduleText.describe(((Trigger.Timed) trigger).schedule()))
                .reduce((one, another) -> one + "; " + another);
    }
}
