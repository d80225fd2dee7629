package org.postrider.importer.agent;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.importer.Account;
import org.postrider.importer.Draft;
import org.postrider.importer.Names;
import org.postrider.importer.Reading;
import org.postrider.importer.source.Row;
import org.postrider.importer.source.Source;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.definition.Aliases;
import org.postrider.model.definition.Job;
import org.postrider.model.definition.ScheduleUse;
import org.postrider.model.definition.SharedSchedule;
import org.postrider.model.schedule.ScheduleText;
import org.postrider.model.text.Value;

/** Imports msdb's jobs, each disabled, with their schedules. */
public final class JobImport {
    private static final List<Job.Mail.When> LEVELS =
            List.of(Job.Mail.When.SUCCESS, Job.Mail.When.FAILURE, Job.Mail.When.ALWAYS);

    private final Draft draft;
    private final Map<String, List<Row>> stepsByJob;
    private final Map<String, List<Row>> linksByJob;
    private final Map<String, Row> operators = new HashMap<>();
    private final Map<String, String> scheduleNames = new HashMap<>();

    private JobImport(Reading tables, Draft draft) {
        this.draft = draft;
        stepsByJob = tables.rows(SourceTable.JOB_STEPS, "step_id").stream()
                .collect(Collectors.groupingBy(it -> it.id("job_id")));
        linksByJob = tables.rows(SourceTable.JOB_SCHEDULES, "schedule_id").stream()
                .collect(Collectors.groupingBy(it -> it.id("job_id")));
        tables.each(SourceTable.OPERATORS, row -> operators.put(row.id("id"), row));
    }

    public static void run(Source source, ZoneId zone, Draft draft) {
        var tables = new Reading(source, draft);
        new JobImport(tables, draft).run(tables, zone);
    }

    private void run(Reading tables, ZoneId zone) {
        Map<Boolean, List<Row>> jobs = tables.distinctRows(SourceTable.JOBS, "job_id").stream()
                .collect(Collectors.partitioningBy(this::isSsrssOwn));
        List<Row> passedOver = jobs.getOrDefault(true, List.of());
        List<Row> own = jobs.getOrDefault(false, List.of());
        passedOver.forEach(row -> draft.account()
                .add("Job of SSRS", row.text("name"), row.id("job_id"))
                .leftOut(
                        "SSRS keeps it for one of its schedules, which `import ssrs` imports; there is nothing to do"));
        Set<String> onlySsrss =
                passedOver.stream().flatMap(this::scheduleIds).collect(Collectors.toCollection(HashSet::new));
        own.stream().flatMap(this::scheduleIds).forEach(onlySsrss::remove);
        List<Draft.Made> schedules =
                schedules(tables.distinctRows(SourceTable.AGENT_SCHEDULES, "schedule_id"), onlySsrss, zone);

        Function<Row, String> names = Names.unique(
                own,
                it -> Names.plain(it.text("name")),
                it -> (Names.plain(it.text("name")) + " " + it.id("job_id")).strip());
        Function<Row, String> files = Names.unique(
                own,
                it -> Names.file(Names.slug(it.text("name"))),
                it -> Names.file(Names.slug(it.text("name")) + "-" + Names.mark(it.id("job_id"))));
        Map<String, String> idsByName = own.stream()
                .collect(Collectors.toMap(
                        it -> it.text("name").toLowerCase(Locale.ROOT), it -> it.id("job_id"), (one, other) -> one));
        Map<String, Draft.Made> made = new TreeMap<>();
        for (Row row : own) {
            Account.Entry entry = draft.account()
                    .add("Job", row.text("name"), row.id("job_id"))
                    .becomes(names.apply(row));
            entry.attempt(() -> job(
                            row,
                            names.apply(row),
                            new StepImport(
                                    stepsByJob.getOrDefault(row.id("job_id"), List.of()),
                                    idsByName,
                                    draft.config(),
                                    entry),
                            entry))
                    .ifPresent(job -> made.put(files.apply(row), new Draft.Made(job, entry)));
        }
        operators
                .values()
                .forEach(row -> draft.account()
                        .add("Operator", row.text("name"), row.id("id"))
                        .note("Its addresses stand in the jobs that tell it"));

        draft.write(draft.definitions().resolve("job-schedules.yaml"), schedules);
        made.forEach(
                (file, job) -> draft.write(draft.definitions().resolve("jobs").resolve(file + ".yaml"), List.of(job)));
        draft.account()
                .remark(
                        "Every job is disabled, so that nothing runs twice. To switch one over, disable it in SQL Server Agent, take `disabled: true` out of its file, and apply.");
    }

    private boolean isSsrssOwn(Row job) {
        List<Row> steps = stepsByJob.getOrDefault(job.id("job_id"), List.of());
        return Aliases.isGuid(job.text("name"))
                && steps.size() == 1
                && StepImport.event(steps.get(0).text("command")).isPresent();
    }

    private Stream<String> scheduleIds(Row job) {
        return linksByJob.getOrDefault(job.id("job_id"), List.of()).stream()
                .map(it -> it.id("schedule_id"))
                .distinct();
    }

    /** Their names are marked, because one of SSRS's that had the same would be replaced by it. */
    private List<Draft.Made> schedules(List<Row> all, Set<String> onlySsrss, ZoneId zone) {
        List<Row> rows = all.stream()
                .filter(it -> !onlySsrss.contains(it.id("schedule_id")))
                .toList();
        all.stream()
                .filter(it -> onlySsrss.contains(it.id("schedule_id")))
                .forEach(row -> draft.account()
                        .add("Schedule of SSRS", row.text("name"), row.id("schedule_uid"))
                        .leftOut("Only SSRS's own jobs run on it; there is nothing to do"));
        Function<Row, String> names = Names.unique(
                rows,
                it -> Names.plain(it.text("name")),
                it -> (Names.plain(it.text("name")) + " " + it.id("schedule_id")).strip());
        List<Draft.Made> made = new ArrayList<>();
        for (Row row : rows) {
            String name = names.apply(row) + " (Agent)";
            Account.Entry entry = draft.account()
                    .add("Schedule", row.text("name"), row.id("schedule_uid"))
                    .becomes(name);
            entry.attempt(() -> new SharedSchedule(
                            name,
                            AgentSchedules.of(row, zone, entry),
                            row.number("enabled") == 0,
                            Stream.of(row.id("schedule_uid"))
                                    .filter(it -> !it.isEmpty())
                                    .toList()))
                    .ifPresent(schedule -> {
                        entry.note(ScheduleText.describe(schedule.schedule())
                                + (schedule.disabled() ? "; disabled, as it was" : ""));
                        scheduleNames.put(row.id("schedule_id"), name);
                        made.add(new Draft.Made(schedule, entry));
                    });
        }
        return made;
    }

    private Job job(Row row, String name, StepImport steps, Account.Entry entry) {
        if (scheduleIds(row).anyMatch(id -> !scheduleNames.containsKey(id))) {
            entry.changed("Not all its schedules could be imported; see those");
        }
        if (row.number("enabled") == 0) {
            entry.note("It was disabled in SQL Server Agent too, so leave it so");
        }
        if (row.number("delete_level") != 0) {
            entry.changed("It does not delete itself after a run");
        }
        if (row.number("notify_level_page") != 0) {
            entry.changed("Nobody is paged; add the pager's address to notify");
        }
        List<ScheduleUse> schedules = scheduleIds(row)
                .flatMap(id -> Stream.ofNullable(scheduleNames.get(id)))
                .sorted()
                .<ScheduleUse>map(ScheduleUse.Shared::new)
                .toList();
        return new Job(
                name,
                schedules,
                steps.all(),
                steps.name(row.small("start_step_id")),
                mail(row, entry),
                true,
                List.of(row.id("job_id")));
    }

    private Job.@Nullable Mail mail(Row job, Account.Entry entry) {
        int level = job.small("notify_level_email");
        if (level < 1 || level > LEVELS.size()) {
            return null;
        }
        Row operator = operators.get(job.id("notify_email_operator_id"));
        List<String> addresses = operator == null || operator.number("enabled") == 0
                ? List.of()
                : Stream.of(operator.text("email_address").split(";", -1))
                        .map(String::strip)
                        .filter(it -> it.contains("@"))
                        .toList();
        if (addresses.isEmpty()) {
            entry.changed(
                    "Its operator is missing, disabled or without an address, so it mails nobody; give it notify");
            return null;
        }
        return new Job.Mail(draft.config().mailChannel(), LEVELS.get(level - 1), Map.of("to", Value.of(addresses)));
    }
}
