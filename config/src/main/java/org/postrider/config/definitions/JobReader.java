package org.postrider.config.definitions;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.postrider.config.yaml.Fields;
import org.postrider.config.yaml.Node;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.model.definition.Job;
import org.postrider.model.definition.Key;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;

/** Reads a job. */
final class JobReader {
    private static final int MOST_STEPS = 1_000;

    private JobReader() {}

    static Job read(String name, Node node, ReferenceScope scope) {
        Fields fields = node.fields();
        var schedules = fields.optional("schedule", it -> it.list(item -> ScheduleReader.use(item, scope)));
        var steps = fields.required("steps", it -> steps(it, scope));
        var start = fields.optional("start", Node::text);
        var mail = fields.optional("notify", it -> mail(it, scope));
        boolean disabled = DefinitionParser.disabled(fields);
        List<String> aliases = DefinitionParser.aliases(fields);
        fields.end();
        List<String> names = steps.orElseThrow().stream().map(Job.Step::name).toList();
        start.filter(it -> !names.contains(it))
                .ifPresent(it -> node.at("start").mistake(Words.unknown("step", it, names)));
        return new Job(
                name,
                schedules.orElse(List.of()),
                steps.orElseThrow(),
                start.orElse(names.get(0)),
                mail.orElse(null),
                disabled,
                aliases);
    }

    private static List<Job.Step> steps(Node node, ReferenceScope scope) {
        List<Node> items = node.items();
        if (items.isEmpty() || items.size() > MOST_STEPS) {
            throw new InvalidValueException("steps takes from 1 to " + Words.count(MOST_STEPS, "step")
                    + ", such as {name: load, dataSource: staging, sql: CALL load()}");
        }
        List<Job.Step> steps = node.list(item -> step(item, scope));
        List<String> targets = Stream.concat(Job.WORDS.stream(), steps.stream().map(Job.Step::name))
                .toList();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < steps.size(); i++) {
            Job.Step step = steps.get(i);
            if (!seen.add(step.name())) {
                items.get(i)
                        .at("name")
                        .mistake("an earlier step is called " + Words.quote(step.name())
                                + " too; give each its own name");
            }
            if (!targets.contains(step.onSuccess())) {
                items.get(i).at("onSuccess").mistake(Words.unknown("step", step.onSuccess(), targets));
            }
            if (!targets.contains(step.onFailure())) {
                items.get(i).at("onFailure").mistake(Words.unknown("step", step.onFailure(), targets));
            }
        }
        return steps;
    }

    private static Job.Step step(Node node, ReferenceScope scope) {
        Fields fields = node.fields();
        var name = fields.required("name", it -> it.as(Key::checkName));
        Optional<Job.Work> work = fields.has("fire") || fields.has("fail")
                ? fields.oneOf(List.of(
                        Map.entry("fire", JobReader::fire), Map.entry("fail", it -> new Job.Failure(it.text()))))
                : sql(fields, scope);
        var retries = fields.optional("retries", it -> it.as(JobReader::retries));
        var retryAfter = fields.optional("retryAfter", it -> it.as(Durations::parse));
        var onSuccess = fields.optional("onSuccess", JobReader::target);
        var onFailure = fields.optional("onFailure", JobReader::target);
        fields.end();
        return new Job.Step(
                name.orElseThrow(),
                work.orElseThrow(),
                retries.orElse(0),
                retryAfter.orElse(Job.Step.USUAL_RETRY_AFTER),
                onSuccess.orElse(Job.NEXT),
                onFailure.orElse(Job.FAIL));
    }

    private static Optional<Job.Work> sql(Fields fields, ReferenceScope scope) {
        var dataSource = ReportReader.dataSource(fields, scope);
        Optional<String> sql = fields.oneOf(List.of(
                Map.entry("sql", it -> script(it.text())), Map.entry("sqlFile", it -> script(scope.fileText(it)))));
        var timeout = fields.optional("timeout", ReportReader::positive);
        var idempotent = fields.optional("idempotent", Node::flag);
        var quotedIdentifier = fields.optional("quotedIdentifier", Node::flag);
        return dataSource.flatMap(name -> sql.map(text -> new Job.Sql(
                name, text, timeout.orElse(null), idempotent.orElse(false), quotedIdentifier.orElse(true))));
    }

    private static String script(String text) {
        if (text.isBlank()) {
            throw new InvalidValueException("the step's SQL is empty");
        }
        return text.strip();
    }

    private static Job.Work fire(Node node) {
        if (!node.isMapping() || node.entries().size() != 1) {
            throw new InvalidValueException(
                    "fire takes one event type and a name, such as {subscription: finance-daily}");
        }
        Node entry = node.entries().get(0);
        return new Job.Fire(new Action(EventType.parse(entry.name()), entry.as(Key::checkName)));
    }

    private static int retries(String typed) {
        int count = Words.parseInteger(typed);
        if (count < 0 || count > Job.MOST_TRIES) {
            throw new InvalidValueException("retries must be from 0 to " + Job.MOST_TRIES);
        }
        return count;
    }

    private static String target(Node node) {
        return Job.WORDS.stream()
                .filter(node.text()::equalsIgnoreCase)
                .findFirst()
                .orElse(node.text());
    }

    private static Job.Mail mail(Node node, ReferenceScope scope) {
        Fields fields = node.fields();
        var via = fields.required("via", it -> it.as(Key::checkName));
        var when = fields.optional("when", ScheduleReader.word(Job.Mail.When.class));
        Map<String, Value> settings = fields.rest(Node::value);
        fields.end();
        scope.machine().ifPresent(machine -> machine.channel(via.orElseThrow(), settings, node));
        return new Job.Mail(via.orElseThrow(), when.orElse(Job.Mail.When.FAILURE), settings);
    }
}
