package org.postrider.config.definitions;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.postrider.config.yaml.Fields;
import org.postrider.config.yaml.Node;
import org.postrider.model.definition.Calendar;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.definition.SharedSchedule;
import org.postrider.model.definition.Subscription;
import org.postrider.model.definition.User;
import org.postrider.model.placeholder.Template;
import org.postrider.model.schedule.BusinessDays;
import org.postrider.model.schedule.PublicHolidays;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Times;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;

/** Reads one definition on its own. What takes two definitions to judge is left to {@link CrossChecks}. */
final class DefinitionParser {
    private static final int MOST_DELIVERIES = 1_000;

    private final Scope scope;

    DefinitionParser(Scope scope) {
        this.scope = scope;
    }

    Definition read(Key key, Node node) {
        String name = key.name();
        return switch (key.kind()) {
            case USER -> user(name, node);
            case CALENDAR -> calendar(name, node);
            case SCHEDULE -> new SharedSchedule(name, ScheduleReader.read(node, scope));
            case REPORT -> report(name, node);
            case SUBSCRIPTION -> subscription(name, node);
        };
    }

    private static User user(String name, Node node) {
        Fields fields = node.fields();
        var email = fields.optional("email", it -> it.as(DefinitionParser::address));
        var groups = fields.optional("groups", it -> it.list(Node::text));
        var disabled = fields.optional("disabled", Node::flag);
        fields.end();
        return new User(name, email.orElse(null), groups.orElse(List.of()), disabled.orElse(false));
    }

    private static String address(String typed) {
        if (!typed.strip().matches("[^\\s@<>,;]+@[^\\s@<>,;]+")) {
            throw new InvalidValueException(Words.quote(typed) + " is not one mail address, such as ana@example.com");
        }
        return typed.strip();
    }

    private static Calendar calendar(String name, Node node) {
        Fields fields = node.fields();
        String country =
                fields.optional("country", it -> it.as(PublicHolidays::country)).orElse(null);
        var region = fields.optional(
                "region", it -> it.as(typed -> country == null ? typed : PublicHolidays.region(country, typed)));
        var holidays = fields.optional("holidays", it -> Set.copyOf(it.list(day -> day.as(Times::date))));
        var weekend = fields.optional("weekend", ScheduleReader::weekdays);
        fields.end();
        return new Calendar(
                name,
                new BusinessDays(
                        country,
                        region.orElse(null),
                        holidays.orElse(Set.of()),
                        weekend.orElse(BusinessDays.MONDAY_TO_FRIDAY.weekend())));
    }

    private Report report(String name, Node node) {
        Fields fields = node.fields();
        var title = fields.optional("title", Node::text);
        var dataSource = fields.required("dataSource", Node::text);
        Optional<String> query =
                fields.oneOf(List.of(Map.entry("query", Node::text), Map.entry("queryFile", scope::fileText)));
        var parameters = fields.optional(
                "parameters",
                it -> List.copyOf(it.map(DefinitionParser::parameter).values()));
        var viewers = fields.optional("viewers", it -> it.list(Node::text));
        var timeout = fields.optional("timeout", DefinitionParser::positive);
        fields.end();
        return new Report(
                name,
                title.orElse(null),
                new ReportSource.Sql(
                        dataSource.orElseThrow(), query.orElseThrow().strip()),
                parameters.orElse(List.of()),
                viewers.orElse(null),
                timeout.orElse(null));
    }

    private static Parameter parameter(Node node) {
        if (!node.name().matches("(?U)[\\p{L}_]\\w{0,99}")) {
            throw new InvalidValueException("parameter " + Words.quote(node.name())
                    + " needs a name of letters, digits and _, starting with a letter");
        }
        Function<Node, ParameterType> typeOf = it -> it.as(typed -> Words.parse(ParameterType.class, "type", typed));
        if (node.isScalar()) {
            return new Parameter(node.name(), typeOf.apply(node), false, null);
        }
        Fields fields = node.fields();
        var type = fields.optional("type", typeOf);
        var multiple = fields.optional("multiple", Node::flag);
        var fallback = fields.optional("default", DefinitionParser::template);
        fields.end();
        return new Parameter(
                node.name(), type.orElse(ParameterType.TEXT), multiple.orElse(false), fallback.orElse(null));
    }

    private Subscription subscription(String name, Node node) {
        Fields fields = node.fields();
        var report = fields.required("report", it -> scope.name(Kind.REPORT, it));
        var owner = fields.required("owner", it -> scope.name(Kind.USER, it));
        var schedule = fields.optional("schedule", it -> ScheduleReader.use(it, scope));
        var zone = fields.optional("zone", it -> it.as(Times::zone));
        var parameters = fields.optional("parameters", it -> it.map(DefinitionParser::template));
        var skipIfEmpty = fields.optional("skipIfEmpty", Node::flag);
        var deliver = fields.required("deliver", DefinitionParser::deliveries);
        fields.end();
        return new Subscription(
                name,
                report.orElseThrow(),
                owner.orElseThrow(),
                schedule.orElse(null),
                zone.orElse(null),
                parameters.orElse(Map.of()),
                skipIfEmpty.orElse(false),
                deliver.orElseThrow());
    }

    private static List<Delivery> deliveries(Node node) {
        if (node.items().isEmpty() || node.items().size() > MOST_DELIVERIES) {
            throw new InvalidValueException("deliver takes from 1 to " + Words.count(MOST_DELIVERIES, "destination")
                    + ", such as {via: mail, to: [ana@example.com]}");
        }
        return node.list(DefinitionParser::delivery);
    }

    private static Delivery delivery(Node node) {
        Fields fields = node.fields();
        var via = fields.required("via", it -> it.as(Key::checkName));
        var format = fields.optional("format", it -> it.text().strip().toLowerCase(Locale.ROOT));
        var options = fields.optional("options", it -> it.map(Node::text));
        Map<String, Value> settings = fields.rest(DefinitionParser::template);
        fields.end();
        return new Delivery(
                via.orElseThrow(),
                new Format(format.orElse(Format.DEFAULT.name()), options.orElse(Map.of())),
                settings);
    }

    private static Value template(Node node) {
        node.list(item -> item.as(Template::parse));
        return node.value();
    }

    private static Duration positive(Node node) {
        Duration duration = node.as(Durations::parse);
        if (duration.isZero()) {
            throw new InvalidValueException(node.name() + " must be longer than 0s; for no limit, leave it out");
        }
        return duration;
    }
}
