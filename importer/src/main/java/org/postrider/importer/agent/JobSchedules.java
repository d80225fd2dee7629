package org.postrider.importer.agent;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postrider.importer.Draft;
import org.postrider.importer.ImportLog;
import org.postrider.importer.Names;
import org.postrider.importer.NextRunCheck;
import org.postrider.importer.Recurrences;
import org.postrider.importer.TableReader;
import org.postrider.importer.source.Row;
import org.postrider.importer.source.SourceTable;
import org.postrider.model.definition.ScheduleUse;
import org.postrider.model.definition.SharedSchedule;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.text.Words;

/** Knows msdb's schedules, and which jobs run on each. */
final class JobSchedules {
    private final ZoneId zone;
    private final ImportLog log;
    private final Map<String, Row> jobsById;
    private final Map<String, List<Row>> linksByJob;
    private final Map<String, List<Row>> linksBySchedule;
    private final Map<String, Draft.Made> madeById = new LinkedHashMap<>();

    JobSchedules(TableReader tables, List<Row> jobs, JobEvents events, ZoneId zone, ImportLog log) {
        this.zone = zone;
        this.log = log;
        jobsById = jobs.stream().collect(Collectors.toMap(it -> it.id("job_id"), it -> it));
        List<Row> links = tables.rows(SourceTable.JOB_SCHEDULES, "schedule_id");
        links.stream()
                .filter(it -> !jobsById.containsKey(it.id("job_id")))
                .forEach(it -> tables.unmatched(SourceTable.JOB_SCHEDULES, it, "job_id", SourceTable.JOBS));
        linksByJob = links.stream().collect(Collectors.groupingBy(it -> it.id("job_id")));
        linksBySchedule = links.stream().collect(Collectors.groupingBy(it -> it.id("schedule_id")));
        Map<Boolean, List<Row>> byOnlySsrss = tables.distinctRows(SourceTable.AGENT_SCHEDULES, "schedule_id").stream()
                .collect(Collectors.partitioningBy(row -> jobs(row)
                        .map(events::isSsrssOwn)
                        .collect(Collectors.toSet())
                        .equals(Set.of(true))));
        byOnlySsrss.getOrDefault(true, List.of()).forEach(this::passOver);
        add(byOnlySsrss.getOrDefault(false, List.of()));
    }

    List<Draft.Made> made() {
        return List.copyOf(madeById.values());
    }

    List<ScheduleUse> of(Row job, ImportLog.Entry entry) {
        List<String> ids = linksByJob.getOrDefault(job.id("job_id"), List.of()).stream()
                .map(it -> it.id("schedule_id"))
                .distinct()
                .toList();
        if (!madeById.keySet().containsAll(ids)) {
            entry.changed("Not all its schedules could be imported; see those");
        }
        if (ids.isEmpty()) {
            entry.note("It has no schedule in the export, so it runs only when it is fired");
        }
        List<Draft.Made> own =
                ids.stream().flatMap(id -> Stream.ofNullable(madeById.get(id))).toList();
        own.forEach(schedule -> entry.runsOn(schedule.entry()));
        return own.stream()
                .map(schedule -> schedule.definition().name())
                .sorted()
                .<ScheduleUse>map(ScheduleUse.Shared::new)
                .toList();
    }

    /** The schedules' names get a mark, so that none replaces a schedule of SSRS that has the same name. */
    private void add(List<Row> rows) {
        Function<Row, String> names = Names.unique(
                rows,
                it -> Names.plain(it.text("name")),
                it -> (Names.plain(it.text("name")) + " " + it.id("schedule_id")).strip());
        List<String> unused = rows.stream()
                .filter(row -> links(row).findAny().isEmpty())
                .map(names)
                .sorted()
                .toList();
        if (!unused.isEmpty()) {
            log.remark("No job runs on " + Words.count(unused.size(), "schedule") + ", such as "
                    + Words.quote(unused.get(0)) + ". If one does in SQL Server Agent, export sysjobschedules again.");
        }
        for (Row row : rows) {
            String name = names.apply(row) + " (Agent)";
            ImportLog.Entry entry = log.add("Schedule", row.text("name"), row.id("schedule_uid"))
                    .becomes(name);
            entry.attempt(() -> new SharedSchedule(
                            name,
                            NextRunCheck.checked(AgentSchedules.of(row, zone, entry), nextRun(row), entry),
                            row.within("enabled", 0, 1) == 0,
                            Stream.of(row.id("schedule_uid"))
                                    .filter(it -> !it.isEmpty())
                                    .toList()))
                    .ifPresent(schedule -> {
                        entry.note(Recurrences.describe(schedule.schedule())
                                + (schedule.disabled() ? "; disabled, as it was" : ""));
                        madeById.put(row.id("schedule_id"), new Draft.Made(schedule, entry));
                    });
        }
    }

    /** The catalog often has no next run time, so this is the only place where a difference can show. */
    private void passOver(Row row) {
        ImportLog.Entry entry = log.add("Schedule of SSRS", row.text("name"), row.id("schedule_uid"));
        Optional<Schedule> schedule = entry.attempt(() -> AgentSchedules.of(row, zone, entry));
        Optional<LocalDateTime> next = entry.attempt(() -> nextRun(row)).flatMap(it -> it);
        String id = jobs(row).map(it -> it.text("name")).sorted().findFirst().orElseThrow();
        if (schedule.isPresent() && next.isPresent() && !NextRunCheck.isDue(schedule.get(), next.get())) {
            log.remark("SSRS's schedule " + id + " runs next at " + NextRunCheck.text(next.get())
                    + ", which its settings do not give. Compare `postrider preview " + id
                    + "`, and move its `start`.");
        }
        if (entry.attempt(() -> row.within("enabled", 0, 1) == 0).orElse(false)) {
            log.remark(switchedOff(id));
        }
        entry.leftOut("Only SSRS's own jobs run on it; there is nothing to do");
    }

    /** The catalog does not know of what has been switched off in SQL Server Agent. */
    static String switchedOff(String scheduleId) {
        return "SSRS's schedule " + scheduleId
                + " is switched off in SQL Server Agent, which `import ssrs` cannot see. If it is to stay off, disable what runs on it.";
    }

    /** SQL Server Agent leaves an old time standing when a job or a schedule is disabled. */
    private Optional<LocalDateTime> nextRun(Row schedule) {
        return links(schedule)
                .filter(link -> schedule.number("enabled") != 0 && job(link).anyMatch(it -> it.number("enabled") != 0))
                .flatMap(link -> AgentSchedules.nextRun(link).stream())
                .max(Comparator.naturalOrder());
    }

    private Stream<Row> jobs(Row schedule) {
        return links(schedule).flatMap(this::job);
    }

    private Stream<Row> job(Row link) {
        return Stream.ofNullable(jobsById.get(link.id("job_id")));
    }

    private Stream<Row> links(Row schedule) {
        return linksBySchedule.getOrDefault(schedule.id("schedule_id"), List.of()).stream();
    }
}
