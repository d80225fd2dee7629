package org.postrider.admin.json;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.postrider.admin.Changes;
import org.postrider.model.definition.Trigger;
import org.postrider.model.schedule.ScheduleText;

/** The difference between definitions and the stored ones, for programs. */
public final class ChangesJson {
    private ChangesJson() {}

    public static JsonObject of(Changes changes, boolean applied, List<String> warnings) {
        return new JsonObject()
                .put("applied", applied)
                .put(
                        "changes",
                        changes.changes().stream()
                                .map(change -> new JsonObject()
                                        .put("action", change.verb())
                                        .put("kind", change.key().kind())
                                        .put("name", change.key().name())
                                        .put("schedule", schedule(change))
                                        .put("difference", change.difference()))
                                .toList())
                .put("unchanged", changes.unchanged())
                .put("warnings", warnings);
    }

    public static Optional<String> schedule(Changes.Change change) {
        return Stream.ofNullable(change.definition())
                .flatMap(definition -> definition.triggers().stream())
                .filter(Trigger.Timed.class::isInstance)
                .map(trigger -> ScheduleText.describe(((Trigger.Timed) trigger).schedule()))
                .reduce((one, another) -> one + "; " + another);
    }
}
