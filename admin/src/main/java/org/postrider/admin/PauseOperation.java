package org.postrider.admin;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;
import org.postrider.queue.table.Events;
import org.postrider.queue.table.History;
import org.postrider.queue.table.HistorySearch;
import org.postrider.queue.table.Leases;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.NewEvent;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.ActivePauses;
import org.postrider.schema.value.Pause;

/** Pauses and resumes, for the whole cluster and over restarts. */
public final class PauseOperation {
    private final Store store;

    /**
     * Something that can be paused.
     *
     * @param name empty for the agent and the processor
     */
    public record Target(Pause.Scope scope, String name) {
        /** Reads {@code all}, {@code agent}, {@code channel mail} and so on. */
        public static List<Target> parse(String what, @Nullable String name) {
            List<Pause.Scope> scopes = what.equalsIgnoreCase("all")
                    ? List.of(Pause.Scope.AGENT, Pause.Scope.PROCESSOR)
                    : Stream.of(Pause.Scope.values())
                            .filter(it -> it.label().equalsIgnoreCase(what)
                                    || Words.label(it).equalsIgnoreCase(what))
                            .toList();
            if (scopes.isEmpty()) {
                List<String> words = Stream.concat(
                                Stream.of("all"),
                                Stream.of(Pause.Scope.values()).map(Pause.Scope::label))
                        .toList();
                throw new InvalidValueException(
                        Words.quote(what) + " cannot be paused" + Suggestions.hint(what, words));
            }
            boolean named = scopes.get(0) != Pause.Scope.AGENT && scopes.get(0) != Pause.Scope.PROCESSOR;
            if (named != (name != null)) {
                throw new InvalidValueException(
                        named
                                ? "say which " + what + ", by its name"
                                : what + " takes no name; it holds for the whole cluster");
            }
            return scopes.stream()
                    .map(scope -> new Target(scope, name == null ? "" : Key.checkName(name)))
                    .toList();
        }

        /** Returns this target with any alias replaced by the name that it stands for. */
        public Target resolved(Catalog catalog) {
            return new Target(
                    scope, kindOf(scope).map(kind -> catalog.nameOf(kind, name)).orElse(name));
        }

        @Override
        public String toString() {
            return scope.describe(name);
        }
    }

    /**
     * The pauses that were ended, and the number of runs that were queued to catch up.
     *
     * @param ended empty if nothing was paused
     * @param queued how many passed-over runs were queued to make up for it
     */
    public record Resumed(List<Pause> ended, int queued) {}

    public PauseOperation(Store store) {
        this.store = store;
    }

    /**
     * Pauses the targets. One that is paused already gets the new end, and the new reason if there is one.
     *
     * @param channels those that this machine knows; any that a definition uses can be paused as well
     * @param dataSources likewise
     */
    public List<Pause> pause(
            List<Target> targets,
            @Nullable String reason,
            @Nullable Duration length,
            String who,
            Set<String> channels,
            Set<String> dataSources) {
        if (length != null && length.toSeconds() < 1) {
            throw new InvalidValueException("a pause must be for 1s or more");
        }
        return store.transaction(tables -> {
            tables.agentHeartbeat().lock();
            Instant until = length == null ? null : tables.now().plus(length);
            for (Target target : targets) {
                checkExists(target, tables.catalog(), target.scope() == Pause.Scope.CHANNEL ? channels : dataSources);
                find(tables, target)
                        .ifPresentOrElse(
                                pause -> tables.pauses()
                                        .amend(pause, who, reason == null ? pause.reason() : reason, until),
                                () -> tables.pauses().start(target.scope(), target.name(), who, reason, until));
                tables.audit()
                        .add(
                                who,
                                "pause",
                                target
                                        + (length == null ? "" : " for " + Durations.format(length))
                                        + (reason == null ? "" : ": " + reason));
            }
            return targets.stream()
                    .flatMap(target -> find(tables, target).stream())
                    .toList();
        });
    }

    /**
     * Ends pauses.
     *
     * @param catchUp null to leave it to each schedule's {@code missed}
     */
    public Resumed resume(List<Target> targets, Schedule.@Nullable Missed catchUp, String who) {
        return store.transaction(tables -> {
            tables.agentHeartbeat().lock();
            List<Pause> ended = targets.stream()
                    .flatMap(target -> find(tables, target).stream())
                    .toList();
            if (ended.isEmpty()) {
                targets.forEach(target -> checkKnown(tables, target));
            }
            int queued = 0;
            for (Pause pause : ended) {
                tables.pauses().end(pause, catchUp);
                tables.audit()
                        .add(
                                who,
                                "resume",
                                pause.scope().describe(pause.name())
                                        + (catchUp == null ? "" : ", catching up " + Words.label(catchUp)));
                // The agent has yet to come to its due times, and sees the choice then.
                queued += catchUp == null || kindOf(pause.scope()).isEmpty() ? 0 : makeUp(tables, pause, catchUp);
            }
            return new Resumed(ended, queued);
        });
    }

    /** Returns how many of the tasks that these pauses would hold are still running. */
    public long stillRunning(List<Pause> pauses) {
        return store.patiently(tables -> pauses.stream()
                .mapToLong(pause -> Leases.in(tables).runningUnder(pause))
                .sum());
    }

    /** Returns the pause of a definition itself. */
    public static Optional<Pause> of(Key key, ActivePauses pauses) {
        return pauses.all().stream()
                .filter(it -> it.name().equals(key.name()) && kindOf(it.scope()).equals(Optional.of(key.kind())))
                .findFirst();
    }

    static Optional<Kind> kindOf(Pause.Scope scope) {
        return Optional.ofNullable(
                switch (scope) {
                    case SCHEDULE -> Kind.SCHEDULE;
                    case SUBSCRIPTION -> Kind.SUBSCRIPTION;
                    case JOB -> Kind.JOB;
                    case AGENT, PROCESSOR, CHANNEL, DATA_SOURCE -> null;
                });
    }

    private static void checkExists(Target target, Catalog catalog, Set<String> configured) {
        kindOf(target.scope()).ifPresent(kind -> catalog.checkContains(new Key(kind, target.name())));
        if (target.scope() == Pause.Scope.CHANNEL || target.scope() == Pause.Scope.DATA_SOURCE) {
            Set<String> known = new TreeSet<>(configured);
            catalog.all()
                    .forEach(it ->
                            known.addAll(target.scope() == Pause.Scope.CHANNEL ? it.channels() : it.dataSources()));
            if (!known.contains(target.name())) {
                throw new InvalidValueException(target + " is unknown" + Suggestions.hint(target.name(), known));
            }
        }
    }

    /** A slip in a name must not pass for "it was not paused". */
    private static void checkKnown(Tables tables, Target target) {
        kindOf(target.scope()).ifPresent(kind -> tables.catalog().checkContains(new Key(kind, target.name())));
        List<String> paused = tables.pauses().active().all().stream()
                .filter(it -> it.scope() == target.scope())
                .map(Pause::name)
                .toList();
        Suggestions.nearest(target.name(), paused).ifPresent(meant -> {
            throw new InvalidValueException(target + " is not paused, but " + Words.quote(meant) + " is");
        });
    }

    private static int makeUp(Tables tables, Pause pause, Schedule.Missed catchUp) {
        List<HistoryRecord> passedOver = HistorySearch.in(tables).passedOverBy(pause.id());
        if (catchUp != Schedule.Missed.ALL) {
            Map<String, HistoryRecord> latest = new LinkedHashMap<>();
            passedOver.forEach(record ->
                    latest.put(record.origin().type() + " " + record.origin().data(), record));
            passedOver = catchUp == Schedule.Missed.ONCE ? List.copyOf(latest.values()) : List.of();
        }
        List<NewEvent> events = passedOver.stream()
                .filter(record -> History.in(tables).markReplayed(record.id()))
                .map(record -> record.again(record.stretch().last()))
                .toList();
        return Events.in(tables).add(events).size();
    }

    private static Optional<Pause> find(Tables tables, Target target) {
        return tables.pauses().active().find(target.scope(), target.name());
    }
}
