package org.postrider.importer.agent;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postrider.importer.Account;
import org.postrider.importer.Names;
import org.postrider.importer.StarterConfig;
import org.postrider.importer.source.Row;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.Aliases;
import org.postrider.model.definition.EventType;
import org.postrider.model.definition.Job;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** Makes the steps of one job. */
final class StepImport {
    private static final String CALL =
            "(?is)\\s*(?:use\\s+\\S+\\s*;?\\s*(?:go\\s+)?)?(?:exec(?:ute)?\\s+)?(?:(?:\\[[^]]+]|[\\w$]*)\\.){0,3}\\[?";
    private static final String END = "\\s*;?\\s*(?:go\\s*)?";
    private static final String ARGUMENT = "\\s*(?:@(\\w+)\\s*=\\s*)?N?'((?:[^']|'')*+)'\\s*";
    private static final Pattern ADD_EVENT = Pattern.compile(CALL + "AddEvent]?" + ARGUMENT + "," + ARGUMENT + END);
    private static final Pattern START_JOB = Pattern.compile(CALL + "sp_start_job]?" + ARGUMENT + END);

    /** As in CREATE LOGIN, a credential, a linked server, or the connection string of OPENROWSET. */
    private static final Pattern SECRET = Pattern.compile(
            "(?i)(password|\\bsecret)\\s*=\\s*N?'[^']|[';]\\s*(password|pwd)\\s*=\\s*[^\\s;'@]|\\bxp_cmdshell\\b.*(\\s-P|/user:)");

    private final List<Row> rows;
    private final Map<String, String> jobIdsByName;
    private final StarterConfig config;
    private final Account.Entry entry;
    private final Function<Row, String> names;

    StepImport(List<Row> unsorted, Map<String, String> jobIdsByName, StarterConfig config, Account.Entry entry) {
        if (unsorted.isEmpty()) {
            throw new InvalidValueException("it has no steps in the export");
        }
        rows = unsorted.stream()
                .sorted(Comparator.comparingInt(it -> it.small("step_id")))
                .toList();
        // A step that an unreadable row has taken away must not be passed over.
        if (rows.get(rows.size() - 1).small("step_id") != rows.size()) {
            throw new InvalidValueException(
                    "some of its steps are not in the export, or cannot be read; export sysjobsteps again");
        }
        this.jobIdsByName = jobIdsByName;
        this.config = config;
        this.entry = entry;
        names = Names.unique(
                rows,
                it -> Job.WORDS.contains(it.text("step_name").strip().toLowerCase(Locale.ROOT))
                        ? ""
                        : Names.plain(it.text("step_name")),
                it -> (Names.plain(it.text("step_name")) + " " + it.small("step_id")).strip());
    }

    /** What a command fires, if that is all that it does. */
    static Optional<Action> event(String command) {
        Matcher call = ADD_EVENT.matcher(withoutComments(command));
        if (!call.matches()) {
            return Optional.empty();
        }
        boolean isSwapped = "EventData".equalsIgnoreCase(call.group(1));
        String data = call.group(isSwapped ? 2 : 4);
        return Stream.of(EventType.values())
                .filter(it -> it.isNamed(call.group(isSwapped ? 4 : 2)) && Aliases.isGuid(data))
                .findFirst()
                .map(type -> new Action(type, Aliases.fold(data)));
    }

    List<Job.Step> all() {
        if (rows.get(rows.size() - 1).small("on_success_action") == 3) {
            entry.changed(
                    "Its last step goes on to a next one that it lacks, so the job ends there; check that none is missing from the export");
        }
        return rows.stream()
                .map(row -> new Job.Step(
                        names.apply(row),
                        work(row),
                        Math.min(Job.MOST_TRIES, Math.max(0, row.small("retry_attempts"))),
                        row.small("retry_attempts") > 0
                                ? Duration.ofMinutes(Math.max(0, row.small("retry_interval")))
                                : Job.Step.USUAL_RETRY_AFTER,
                        target(row, "on_success", Job.SUCCEED),
                        target(row, "on_fail", Job.FAIL)))
                .toList();
    }

    String name(int stepId) {
        if (stepId < 1 || stepId > rows.size()) {
            throw new InvalidValueException(
                    "it leads to step " + stepId + ", which it does not have; mend that and import again");
        }
        return names.apply(rows.get(stepId - 1));
    }

    private String target(Row row, String prefix, String usual) {
        return switch (row.small(prefix + "_action")) {
            case 1 -> usual.equals(Job.SUCCEED) && row.small("step_id") == rows.size() ? Job.NEXT : Job.SUCCEED;
            case 2 -> Job.FAIL;
            case 3 -> Job.NEXT;
            case 4 -> name(row.small(prefix + "_step_id"));
            default ->
                throw new InvalidValueException(row.place() + ": " + prefix + "_action "
                        + Words.quote(row.text(prefix + "_action")) + " is unknown");
        };
    }

    private Job.Work work(Row row) {
        String step = "Step " + row.small("step_id") + ", " + Words.quote(names.apply(row)) + ",";
        String subsystem = row.text("subsystem").strip();
        // Its command stays behind, since those of these kinds often hold a password.
        if (!subsystem.equalsIgnoreCase("TSQL")) {
            return failure(
                    step + " is " + subsystem
                            + ", which Postrider does not run; move it to cron or systemd, which can fire the rest, and take it out");
        }
        String command = row.whole("command").strip();
        Optional<Action> fired = event(command).or(() -> startedJob(command));
        if (fired.isPresent()) {
            return new Job.Fire(fired.get());
        }
        if (command.isEmpty()) {
            return failure(step + " has no command; take it out");
        }
        if (SECRET.matcher(command).find()) {
            return failure(
                    step
                            + " seems to hold a password, so its command is not copied; put it into a stored procedure, and call that");
        }
        if (command.contains("$(")) {
            return failure(step + " uses tokens of SQL Server Agent, which are not filled in; write it without them");
        }
        if (!row.text("database_user_name").isBlank()) {
            return failure(step + " runs as the database user " + row.text("database_user_name")
                    + "; write it with a data source that logs in as that one");
        }
        if (command.matches("(?is).*\\b(AddEvent|sp_start_job)\\b.*")) {
            entry.changed(
                    step
                            + " starts other work from within its SQL; have that write to an outbox, or make it a step that fires");
        }
        if (!row.text("output_file_name").isBlank()) {
            entry.changed(step + " writes no output file");
        }
        String database = row.text("database_name").isBlank() ? "master" : Names.plain(row.text("database_name"));
        config.writableDataSource(database);
        return new Job.Sql(database, command, null, false);
    }

    private Optional<Action> startedJob(String command) {
        Matcher call = START_JOB.matcher(withoutComments(command));
        return !call.matches()
                ? Optional.empty()
                : Optional.ofNullable(
                                Aliases.isGuid(call.group(2))
                                        ? Aliases.fold(call.group(2))
                                        : jobIdsByName.get(
                                                call.group(2).replace("''", "'").toLowerCase(Locale.ROOT)))
                        .map(id -> new Action(EventType.JOB, id));
    }

    private Job.Work failure(String message) {
        entry.changed(message + ". Until then it fails");
        return new Job.Failure(message);
    }

    private static String withoutComments(String command) {
        return command.replaceAll("(?m)^\\s*--.*$", "");
    }
}
