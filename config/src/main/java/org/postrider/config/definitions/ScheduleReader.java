package org.postrider.config.definitions;

import java.time.DayOfWeek;
import java.time.LocalTime;
import java.time.Month;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.postrider.config.yaml.Fields;
import org.postrider.config.yaml.Node;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.ScheduleUse;
import org.postrider.model.definition.SharedSchedule;
import org.postrider.model.schedule.DaysOfMonth;
import org.postrider.model.schedule.Recurrence;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.TimesOfDay;
import org.postrider.model.schedule.Window;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Times;
import org.postrider.model.text.Words;

/** Reads a schedule, shared or written in place. */
final class ScheduleReader {
    private ScheduleReader() {}

    static ScheduleUse use(Node node, ReferenceScope scope) {
        if (node.isScalar()) {
            return new ScheduleUse.Shared(scope.name(Kind.SCHEDULE, node));
        }
        Fields fields = node.fields();
        List<String> aliases = DefinitionParser.aliases(fields);
        return new ScheduleUse.Private(read(fields, scope), aliases);
    }

    static SharedSchedule shared(String name, Node node, ReferenceScope scope) {
        Fields fields = node.fields();
        List<String> aliases = DefinitionParser.aliases(fields);
        boolean disabled = DefinitionParser.disabled(fields);
        return new SharedSchedule(name, read(fields, scope), disabled, aliases);
    }

    private static Schedule read(Fields fields, ReferenceScope scope) {
        Window between = fields.has("every")
                ? fields.optional("between", ScheduleReader::window).orElse(null)
                : null;
        Optional<Recurrence> recurrence = fields.oneOf(List.of(
                Map.entry("cron", it -> it.as(Recurrence.Cron::new)),
                Map.entry("once", it -> new Recurrence.Once(it.as(typed -> Times.local(typed, LocalTime.MIDNIGHT)))),
                Map.entry("every", it -> new Recurrence.Every(it.as(Durations::parse), between)),
                Map.entry("daily", ScheduleReader::daily),
                Map.entry("weekly", ScheduleReader::weekly),
                Map.entry("monthly", ScheduleReader::monthly)));
        var zone = fields.optional("zone", it -> it.as(Times::zone));
        var start = fields.optional("start", it -> it.as(typed -> Times.local(typed, LocalTime.MIDNIGHT)));
        var end = fields.optional("end", it -> it.as(typed -> Times.local(typed, LocalTime.of(23, 59, 59))));
        var calendar = fields.optional("calendar", it -> scope.name(Kind.CALENDAR, it));
        var onHoliday = fields.optional("onHoliday", word(Schedule.OnHoliday.class));
        var missed = fields.optional("missed", word(Schedule.Missed.class));
        fields.end();
        return new Schedule(
                recurrence.orElseThrow(),
                zone.orElse(null),
                start.orElse(null),
                end.orElse(null),
                calendar.orElse(null),
                onHoliday.orElse(Schedule.OnHoliday.RUN),
                missed.orElse(Schedule.Missed.SKIP));
    }

    static Set<DayOfWeek> weekdays(Node node) {
        return Set.copyOf(node.list(day -> day.as(typed -> Times.named(DayOfWeek.class, "weekday", typed))));
    }

    private static Recurrence daily(Node node) {
        Fields fields = node.fields();
        int every = every(fields);
        var at = fields.required("at", ScheduleReader::times);
        fields.end();
        return new Recurrence.Daily(every, at.orElseThrow());
    }

    private static Recurrence weekly(Node node) {
        Fields fields = node.fields();
        int every = every(fields);
        var weekdays = fields.required("weekdays", ScheduleReader::weekdays);
        var at = fields.required("at", ScheduleReader::times);
        fields.end();
        return new Recurrence.Weekly(every, weekdays.orElseThrow(), at.orElseThrow());
    }

    private static Recurrence monthly(Node node) {
        Fields fields = node.fields();
        int every = every(fields);
        var months = fields.optional("months", it -> Set.copyOf(it.list(month -> month.as(ScheduleReader::month))));
        Optional<DaysOfMonth> days = fields.has("week") || fields.has("weekdays")
                ? byWeek(fields)
                : fields.oneOf(List.of(
                        Map.entry("days", ScheduleReader::numbered),
                        Map.entry(
                                "businessDay",
                                it -> new DaysOfMonth.BusinessDay(it.as(ScheduleReader::numberOrLast)))));
        var at = fields.required("at", ScheduleReader::times);
        fields.end();
        return new Recurrence.Monthly(every, months.orElse(Set.of()), days.orElseThrow(), at.orElseThrow());
    }

    private static Optional<DaysOfMonth> byWeek(Fields fields) {
        var week = fields.required("week", word(DaysOfMonth.Week.class));
        var kinds = fields.required("weekdays", it -> Set.copyOf(it.list(day -> day.as(ScheduleReader::dayKind))));
        return week.flatMap(which -> kinds.map(days -> new DaysOfMonth.ByWeek(which, days)));
    }

    private static DaysOfMonth numbered(Node node) {
        Set<Integer> days = new HashSet<>(node.list(day -> day.as(ScheduleReader::numberOrLast)));
        boolean last = days.remove(-1);
        return new DaysOfMonth.Numbered(days, last);
    }

    private static int numberOrLast(String typed) {
        return typed.strip().equalsIgnoreCase("last") ? -1 : Words.parseInteger(typed);
    }

    private static DaysOfMonth.DayKind dayKind(String typed) {
        boolean general = typed.strip().toLowerCase(Locale.ROOT).startsWith("week");
        return Words.parse(
                DaysOfMonth.DayKind.class,
                "weekday",
                general ? typed : Times.shortName(Times.named(DayOfWeek.class, "weekday", typed)));
    }

    private static Month month(String typed) {
        return typed.matches("0?[1-9]|1[0-2]")
                ? Month.of(Integer.parseInt(typed))
                : Times.named(Month.class, "month", typed);
    }

    private static int every(Fields fields) {
        return fields.optional("every", it -> it.as(Words::parseInteger)).orElse(1);
    }

    private static TimesOfDay times(Node node) {
        if (!node.isMapping()) {
            return new TimesOfDay.Listed(node.list(time -> time.as(Times::timeOfDay)));
        }
        Fields fields = node.fields();
        var every = fields.required("every", it -> it.as(Durations::parse));
        var between = fields.required("between", ScheduleReader::window);
        fields.end();
        return new TimesOfDay.Repeating(every.orElseThrow(), between.orElseThrow());
    }

    private static Window window(Node node) {
        if (node.items().size() != 2) {
            throw new InvalidValueException("between takes two times, such as [08:00, 18:00]");
        }
        List<LocalTime> ends = node.list(time -> time.as(Times::timeOfDay));
        return new Window(ends.get(0), ends.get(1));
    }

    static <E extends Enum<E>> Function<Node, E> word(Class<E> type) {
        return node -> node.as(typed -> Words.parse(type, node.name(), typed));
    }
}
