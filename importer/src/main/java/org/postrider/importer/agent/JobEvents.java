package org.postrider.importer.agent;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.postrider.importer.source.Row;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.Aliases;
import org.postrider.model.definition.EventType;

/** Says which event stands for a call of {@code AddEvent} or {@code sp_start_job}. */
final class JobEvents {
    private final Map<String, String> idsByName = new HashMap<>();
    private final Map<String, Action> ofSsrsJobs = new HashMap<>();

    JobEvents(List<Row> jobs, Map<String, List<Row>> stepsByJob) {
        for (Row job : jobs) {
            idsByName.putIfAbsent(folded(job.text("name")), job.id("job_id"));
            List<Row> steps = stepsByJob.getOrDefault(job.id("job_id"), List.of());
            List<ProcedureCalls.Call> calls =
                    steps.size() == 1 ? ProcedureCalls.of(steps.get(0).text("command")) : List.of();
            if (Aliases.isGuid(job.text("name")) && calls.size() == 1) {
                added(calls.get(0).arguments()).ifPresent(event -> ofSsrsJobs.put(job.id("job_id"), event));
            }
        }
    }

    /** Tells whether a job is one that SSRS keeps for one of its schedules. */
    boolean isSsrssOwn(Row job) {
        return ofSsrsJobs.containsKey(job.id("job_id"));
    }

    /** Returns the actions that a command fires, or none if it does anything else besides. */
    List<Action> of(String command) {
        List<ProcedureCalls.Call> calls = ProcedureCalls.of(command);
        List<Action> events = calls.stream()
                .flatMap(call -> added(call.arguments()).or(() -> started(call)).stream())
                .toList();
        return events.size() == calls.size() ? events : List.of();
    }

    private static Optional<Action> added(Map<String, String> arguments) {
        String data = arguments.getOrDefault("eventdata", "");
        return Stream.of(EventType.values())
                .filter(it -> it.isNamed(arguments.getOrDefault("eventtype", "")) && Aliases.isGuid(data))
                .findFirst()
                .map(type -> new Action(type, Aliases.fold(data)));
    }

    /** SSRS names its jobs by their schedules' ids, so such a name means that schedule even if its job is elsewhere. */
    private Optional<Action> started(ProcedureCalls.Call call) {
        Map<String, String> arguments = call.arguments();
        if (arguments.keySet().equals(Set.of("job_id")) && !call.isRemote()) {
            return Optional.of(ofJob(Aliases.fold(arguments.getOrDefault("job_id", ""))));
        }
        if (!arguments.keySet().equals(Set.of("job_name"))) {
            return Optional.empty();
        }
        String name = folded(arguments.getOrDefault("job_name", ""));
        return Optional.ofNullable(idsByName.get(name))
                .filter(id -> !call.isRemote())
                .map(this::ofJob)
                .or(() -> Optional.of(name).filter(Aliases::isGuid).map(id -> new Action(EventType.SCHEDULE, id)));
    }

    private Action ofJob(String id) {
        return ofSsrsJobs.getOrDefault(id, new Action(EventType.JOB, id));
    }

    private static String folded(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }
}
