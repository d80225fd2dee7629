package org.postrider.config.definitions;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.postrider.config.yaml.Fields;
import org.postrider.config.yaml.Node;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.model.definition.Job;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Step;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;

/** Reads a job's steps. */
final class StepReader {
    private static final int MOST_STEPS = 1_000;
    private static final int MOST_JOBS = 1_000;

    /** Each kind of step is told by one of these keys. */
    private static final List<String> KINDS =
            List.of("sql", "sqlFile", "run", "script", "scriptFile", "call", "fire", "fail");

    private StepReader() {}

    static List<Step> all(Node node, ReferenceScope scope) {
        List<Node> items = node.items();
        if (items.isEmpty() || items.size() > MOST_STEPS) {
            throw new InvalidValueException("steps takes from 1 to " + Words.count(MOST_STEPS, "step")
                    + ", such as {name: load, dataSource: staging, sql: CALL load()}");
        }
        List<Step> steps = node.list(item -> step(item, scope));
        List<String> targets = Stream.concat(Job.WORDS.stream(), steps.stream().map(Step::name))
                .toList();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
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

    /** Reads one job's name, or a list of different ones. */
    static List<String> jobs(Node node, Function<Node, String> name) {
        List<String> jobs = node.list(name);
        if (jobs.isEmpty() || jobs.size() > MOST_JOBS || Set.copyOf(jobs).size() < jobs.size()) {
            throw new InvalidValueException(
                    node.name() + " takes from 1 to " + Words.count(MOST_JOBS, "job") + ", each once");
        }
        return jobs;
    }

    private static Step step(Node node, ReferenceScope scope) {
        Fields fields = node.fields();
        var name = fields.required("name", it -> it.as(Key::checkName));
        Optional<? extends Step.Work> work = work(fields, scope);
        var retries = fields.optional("retries", it -> it.as(StepReader::retries));
        var retryAfter = fields.optional("retryAfter", it -> it.as(Durations::parse));
        var onSuccess = fields.optional("onSuccess", StepReader::target);
        var onFailure = fields.optional("onFailure", StepReader::target);
        var outputFile = fields.optional("outputFile", it -> outputFile(it, Fields.needed(work), scope));
        fields.end();
        return new Step(
                name.orElseThrow(),
                work.orElseThrow(),
                retries.orElse(0),
                retryAfter.orElse(Step.USUAL_RETRY_AFTER),
                onSuccess.orElse(Job.NEXT),
                onFailure.orElse(Job.FAIL),
                outputFile.orElse(null));
    }

    private static Optional<? extends Step.Work> work(Fields fields, ReferenceScope scope) {
        List<String> kinds = KINDS.stream().filter(fields::has).toList();
        if (kinds.size() > 1) {
            throw new InvalidValueException(
                    kinds.get(0) + " and " + kinds.get(1) + " exclude each other; keep one of them");
        }
        if (kinds.isEmpty() && !fields.has("host") && !fields.has("dataSource")) {
            throw new InvalidValueException("a step needs one of " + String.join(", ", KINDS));
        }
        return switch (kinds.isEmpty() ? fields.has("host") ? "run" : "sql" : kinds.get(0)) {
            case "sql", "sqlFile" -> sql(fields, scope);
            case "call" -> call(fields);
            case "fire" -> fire(fields);
            case "fail" -> fields.required("fail", it -> new Step.Failure(it.text()));
            default -> RunReader.read(fields, scope);
        };
    }

    private static Optional<Step.Sql> sql(Fields fields, ReferenceScope scope) {
        Optional<String> dataSource = fields.required("dataSource", it -> {
            String name = ReportReader.dataSource(it, scope);
            scope.machine().ifPresent(machine -> machine.changedDataSource(name, it));
            return name;
        });
        Optional<String> sql = fields.oneOf(List.of(
                Map.entry("sql", it -> statements(it.text())),
                Map.entry("sqlFile", it -> statements(scope.fileText(it)))));
        var timeout = fields.optional("timeout", ReportReader::positive);
        var idempotent = fields.optional("idempotent", Node::flag);
        var quotedIdentifier = fields.optional("quotedIdentifier", Node::flag);
        return dataSource.flatMap(name -> sql.map(text -> new Step.Sql(
                name, text, timeout.orElse(null), idempotent.orElse(false), quotedIdentifier.orElse(true))));
    }

    private static String statements(String text) {
        if (text.isBlank()) {
            throw new InvalidValueException("the step's SQL is empty");
        }
        return text.strip();
    }

    private static Optional<Step.Call> call(Fields fields) {
        var jobs = fields.required("call", it -> jobs(it, item -> item.as(Key::checkName)));
        Map<String, Value> parameters = parameters(fields);
        var timeout = fields.optional("timeout", ReportReader::positive);
        return jobs.map(it -> new Step.Call(it, parameters, timeout.orElse(null)));
    }

    private static Optional<Step.Fire> fire(Fields fields) {
        var action = fields.required("fire", StepReader::action);
        Map<String, Value> parameters = parameters(fields);
        return action.map(it -> new Step.Fire(it, parameters));
    }

    private static Map<String, Value> parameters(Fields fields) {
        return fields.optional("parameters", it -> it.map(ReportReader::template))
                .orElse(Map.of());
    }

    private static Action action(Node node) {
        if (!node.isMapping() || node.entries().size() != 1) {
            throw new InvalidValueException(
                    "fire takes one event type and a name, such as {subscription: finance-daily}");
        }
        Node entry = node.entries().get(0);
        return new Action(EventType.parse(entry.name()), entry.as(Key::checkName));
    }

    /** A program's output goes to its own host, so only SQL has to name one. */
    private static Step.OutputFile outputFile(Node node, Step.Work work, ReferenceScope scope) {
        if (!(work instanceof Step.Run || work instanceof Step.Sql)) {
            throw new InvalidValueException("only a step with SQL, a program or a script has output for a file");
        }
        if (work instanceof Step.Run run && !node.isMapping()) {
            return new Step.OutputFile(run.host(), RunReader.template(node), false);
        }
        if (!node.isMapping()) {
            throw new InvalidValueException("say on which host the file is, as in {host: here, path: load.log}");
        }
        Fields fields = node.fields();
        Optional<String> host = work instanceof Step.Run run ? Optional.of(run.host()) : RunReader.host(fields, scope);
        var path = fields.required("path", RunReader::template);
        var append = fields.optional("append", Node::flag);
        fields.end();
        return new Step.OutputFile(host.orElseThrow(), path.orElseThrow(), append.orElse(false));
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
}
