package org.postrider.admin;

import java.util.List;
import java.util.Optional;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.EventType;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Trigger;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.schema.table.Tables;

/** Finds the clock behind a definition. */
public final class Timetables {
    private Timetables() {}

    /** The shared schedule of that name, or else the schedule of a subscription or a report of that name. */
    public static Trigger.Timed named(String name, Catalog catalog) {
        List<Kind> kinds = List.of(Kind.SCHEDULE, Kind.SUBSCRIPTION, Kind.REPORT);
        Definition definition = kinds.stream()
                .flatMap(kind -> catalog.find(new Key(kind, name)).stream())
                .findFirst()
                .orElseThrow(() -> new InvalidValueException(Words.unknown(
                        "schedule",
                        name,
                        kinds.stream()
                                .limit(2)
                                .flatMap(kind -> catalog.names(kind).stream())
                                .toList())));
        return required(definition, catalog);
    }

    /** As the agent has it, counting from the day when it was first applied. */
    public static Timetable stored(Trigger.Timed timed, Tables tables) {
        return tables.schedules()
                .timetable(tables.schedules()
                        .find(timed.action())
                        .orElseThrow(() -> new InvalidValueException(
                                "the schedule of " + timed.action().key() + " has just been removed")));
    }

    static Trigger.Timed required(Definition definition, Catalog catalog) {
        return of(definition, catalog)
                .orElseThrow(
                        () -> new InvalidValueException(definition.key() + " has no schedule, so it has no due times"));
    }

    /** Its own, or that of the shared schedule or the snapshot which it follows. */
    static Optional<Trigger.Timed> of(Definition definition, Catalog catalog) {
        for (Trigger trigger : definition.triggers()) {
            if (trigger instanceof Trigger.Timed timed) {
                return Optional.of(timed);
            }
            Action cause = ((Trigger.Following) trigger).cause();
            // A report's first trigger is that of its snapshot, if that has a schedule.
            if (cause.type() == EventType.SCHEDULE
                    || catalog.report(cause.name()).reuse().schedules().containsKey(EventType.SNAPSHOT)) {
                return of(catalog.get(cause.key()), catalog);
            }
        }
        return Optional.empty();
    }
}
