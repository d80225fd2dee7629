package org.postrider.model.definition;

import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.OrderedCopies;
import org.postrider.model.text.Value;

/**
 * SQL steps that run in order, as a job of SQL Server Agent's does.
 *
 * @param start the name of the first step to run
 * @param disabled if so, its schedules do not run it, but it can be fired
 */
public record Job(
        String name,
        List<ScheduleUse> schedules,
        List<Step> steps,
        String start,
        @Nullable Mail mail,
        boolean disabled,
        List<String> aliases)
        implements Definition {
    /** A step can lead to these targets, as well as to another step by its name. */
    public static final String NEXT = "next";

    public static final String SUCCEED = "succeed";
    public static final String FAIL = "fail";
    public static final List<String> WORDS = List.of(NEXT, SUCCEED, FAIL);

    /**
     * This limits the tries of all steps in one run, since steps can lead back to earlier ones and so loop for ever.
     */
    public static final int MOST_TRIES = 10_000;

    public record Step(String name, Work work, int retries, Duration retryAfter, String onSuccess, String onFailure) {
        public static final Duration USUAL_RETRY_AFTER = Duration.ofMinutes(1);

        public Step {
            if (WORDS.contains(name.toLowerCase(Locale.ROOT))) {
                throw new InvalidValueException(
                        "a step cannot be called " + name + ", which is a word for where to go on");
            }
        }

        public Optional<String> dataSource() {
            return work instanceof Sql sql ? Optional.of(sql.dataSource()) : Optional.empty();
        }
    }

    public sealed interface Work {}

    /**
     * This step runs one or more SQL statements.
     *
     * @param idempotent whether it may run again if it is not known how far it came
     */
    public record Sql(
            String dataSource, String sql, @Nullable Duration timeout, boolean idempotent, boolean quotedIdentifier)
            implements Work {}

    /** Queues an event, and does not wait for it. Its name may be an alias. */
    public record Fire(Action action) implements Work {}

    /** This step always fails. It holds the place of work that cannot be done here. */
    public record Failure(String message) implements Work {}

    /** Says whom to tell when a run ends. The settings are for the channel's plugin. */
    public record Mail(String via, When when, Map<String, Value> settings) {
        public enum When {
            FAILURE,
            SUCCESS,
            ALWAYS
        }

        public Mail {
            settings = OrderedCopies.copyOf(settings);
        }

        public boolean isFor(boolean success) {
            return when == When.ALWAYS || success == (when == When.SUCCESS);
        }
    }

    public Job {
        schedules = List.copyOf(schedules);
        steps = List.copyOf(steps);
        aliases = List.copyOf(aliases);
    }

    @Override
    public Kind kind() {
        return Kind.JOB;
    }

    @Override
    public Set<Key> references() {
        return schedules.stream().flatMap(it -> it.references().stream()).collect(Collectors.toSet());
    }

    @Override
    public List<Trigger> triggers() {
        return schedules.stream()
                .map(it -> Trigger.of(it, new Action(EventType.JOB, name)))
                .toList();
    }

    @Override
    public Set<String> channels() {
        return mail == null ? Set.of() : Set.of(mail.via());
    }

    @Override
    public Set<String> dataSources() {
        return OrderedCopies.sorted(
                steps.stream().flatMap(it -> it.dataSource().stream()).toList());
    }

    /**
     * Refuses any parameter, because a job's steps are fixed text and a value would go nowhere.
     *
     * @throws InvalidValueException if there is one
     */
    public static void refuseParameters(Map<String, Value> given) {
        if (!given.isEmpty()) {
            throw new InvalidValueException(
                    "a job takes no parameters; leave out " + String.join(", ", given.keySet()));
        }
    }

    /** Returns the zone of the job's first schedule. */
    public ZoneId zone(Catalog catalog) {
        return schedules.isEmpty()
                ? ZoneId.of("UTC")
                : catalog.schedule(schedules.get(0)).zone();
    }

    public Optional<Step> step(String stepName) {
        return steps.stream().filter(it -> it.name().equals(stepName)).findFirst();
    }

    /**
     * Returns the next step's name, {@link #SUCCEED} or {@link #FAIL}. Going on from the last step ends the job as that
     * step ended.
     */
    public String after(Step step, boolean success) {
        String target = success ? step.onSuccess() : step.onFailure();
        int next = steps.indexOf(step) + 1;
        return !target.equals(NEXT)
                ? target
                : next < steps.size() ? steps.get(next).name() : success ? SUCCEED : FAIL;
    }
}
