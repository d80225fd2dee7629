package org.postrider.console.service;

import io.javalin.http.HttpStatus;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postrider.admin.Changes;
import org.postrider.admin.FireOperation;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Job;
import org.postrider.model.definition.JobGraph;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Step;
import org.postrider.model.text.Words;

/** Keeps those who use the console from changing what a job runs. */
public final class JobRules {
    private JobRules() {}

    /**
     * Holds a token that only fires to a job's own parameters. A first step would skip the checks before it, and a due
     * time moves every date among the placeholders, those of locked parameters too.
     *
     * @param reached the definitions that the request runs
     */
    static void checkForFiringToken(FireOperation.FireRequest request, Stream<Definition> reached, Catalog catalog) {
        if (request.fromStep() != null) {
            throw Refusal.forbidden("a token with the scope fire cannot choose the first step; leave fromStep out");
        }
        if (request.due() != null
                && withWhatTheyStart(reached, catalog)
                        .anyMatch(it -> !it.parameters().isEmpty() || usesAHost(it))) {
            throw Refusal.forbidden("a token with the scope fire cannot set due if that leads to a job with parameters"
                    + " or programs; give the job a parameter for the day instead");
        }
    }

    /**
     * Says why some changes must come from the command line, if they must. Otherwise an admin's password or token would
     * be a login to every host.
     */
    static Optional<String> reasonAgainst(Changes changes, Catalog stored) {
        return changes.changes().stream()
                .filter(change -> Stream.concat(
                                Stream.ofNullable(change.definition()), stored.findReadable(change.key()).stream())
                        .anyMatch(JobRules::usesAHost))
                .findFirst()
                .map(change -> "the API cannot " + Words.label(change.verb()) + " " + change.key()
                        + ", because it has a step on a host; use postrider apply");
    }

    /** Refuses to delete what a job's step fires. */
    public static void checkNoneFires(Key key, Catalog stored) {
        boolean isFired = stored.all(Kind.JOB).stream()
                .flatMap(job -> ((Job) job).steps().stream())
                .anyMatch(step -> step.work() instanceof Step.Fire fire
                        && fire.action().resolved(stored).key().equals(key));
        if (isFired) {
            throw new Refusal(HttpStatus.CONFLICT, "a job fires " + key + "; have that step taken out first");
        }
    }

    private static boolean usesAHost(Definition definition) {
        return definition instanceof Job job && !job.hosts().isEmpty();
    }

    /** A due time passes on to whatever a job calls, fires or is followed by. */
    private static Stream<Job> withWhatTheyStart(Stream<Definition> reached, Catalog catalog) {
        var graph = new JobGraph(catalog);
        Set<Key> found = reached.map(Definition::key).collect(Collectors.toCollection(HashSet::new));
        Deque<Key> unvisited = new ArrayDeque<>(found);
        while (!unvisited.isEmpty()) {
            for (JobGraph.Edge edge : graph.from(unvisited.remove())) {
                if (found.add(edge.to())) {
                    unvisited.add(edge.to());
                }
            }
        }
        return found.stream()
                .filter(key -> key.kind() == Kind.JOB)
                .flatMap(key -> catalog.findReadable(key).stream())
                .map(Job.class::cast);
    }
}
