package org.postrider.admin;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.github.difflib.DiffUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.DefinitionText;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Subscription;
import org.postrider.model.definition.Trigger;
import org.postrider.model.text.Words;
import org.postrider.reports.runner.Permission;
import org.postrider.reports.runner.ResultKeys;
import org.postrider.schema.Store;
import org.postrider.schema.table.StoredCatalog;
import org.postrider.schema.table.Tables;

/** Works out what some definitions would change, and stores that in one transaction. */
public final class Applying {
    private static final int LONGEST_LINE = 300;

    private final Store store;
    private final DefinitionText text;

    public Applying(Store store, DefinitionText text) {
        this.store = store;
        this.text = text;
    }

    /**
     * Compares.
     *
     * @param definitions already checked against what will stay of the stored ones
     */
    public Changes plan(StoredCatalog stored, List<Definition> definitions, boolean prune) {
        List<Changes.Change> changes = new ArrayList<>();
        for (Definition definition : definitions) {
            Optional<Definition> before = stored.find(definition.key());
            if (before.isEmpty()) {
                changes.add(new Changes.Change(Changes.Verb.ADD, definition, List.of()));
            } else if (!before.get().equals(definition)) {
                changes.add(new Changes.Change(Changes.Verb.CHANGE, definition, difference(before.get(), definition)));
            }
        }
        int unchanged = definitions.size() - changes.size();
        Catalog given = Catalog.of(definitions);
        List<Definition> unmentioned = stored.all().stream()
                .filter(it -> given.find(it.key()).isEmpty())
                .toList();
        if (prune) {
            unmentioned.forEach(
                    definition -> changes.add(new Changes.Change(Changes.Verb.DELETE, definition, List.of())));
        }
        List<Key> kept =
                prune ? List.of() : unmentioned.stream().map(Definition::key).toList();
        return new Changes(
                stored.revision(), changes, unchanged, kept, denials(stored, prune ? given : stored.with(definitions)));
    }

    /** False, with nothing stored, if somebody else has applied since the plan was made. */
    public boolean apply(Changes plan, String who) {
        return plan.changes().isEmpty()
                || store.transaction(tables -> {
                    if (tables.counters().lockRevision() != plan.revision()) {
                        return false;
                    }
                    List<Definition> saved = plan.of(Changes.Verb.ADD, Changes.Verb.CHANGE);
                    Set<Key> deleted = plan.of(Changes.Verb.DELETE).stream()
                            .map(Definition::key)
                            .collect(toSet());
                    Catalog after = tables.catalogAt(plan.revision()).with(saved);
                    tables.definitions().save(plan.revision() + 1, saved, List.copyOf(deleted), who);
                    tables.counters().setRevision(plan.revision() + 1);
                    follow(
                            tables,
                            after,
                            after.all().stream()
                                    .filter(it -> !deleted.contains(it.key()) && !it.disabled())
                                    .flatMap(it -> it.triggers().stream())
                                    .toList());
                    endPauses(tables, deleted);
                    deleted.stream().filter(key -> key.kind() == Kind.REPORT).forEach(key -> {
                        tables.snapshots().delete(tables.snapshots().of(key.name()));
                        tables.results()
                                .expire(ResultKeys.cacheOf(tables.catalogAt(plan.revision())
                                        .version(key)
                                        .orElseThrow()));
                    });
                    tables.audit()
                            .add(
                                    who,
                                    "apply",
                                    "revision " + (plan.revision() + 1) + ": "
                                            + plan.changes().stream()
                                                    .map(it -> Words.label(it.verb()) + " "
                                                            + it.definition().key())
                                                    .collect(joining(", ")));
                    return true;
                });
    }

    private static void follow(Tables tables, Catalog catalog, List<Trigger> triggers) {
        tables.followers()
                .replaceAll(triggers.stream()
                        .filter(Trigger.Following.class::isInstance)
                        .map(Trigger.Following.class::cast)
                        .toList());
        tables.agentHeartbeat().lock();
        tables.schedules()
                .replaceAll(
                        triggers.stream()
                                .filter(Trigger.Timed.class::isInstance)
                                .map(Trigger.Timed.class::cast)
                                .toList(),
                        catalog);
    }

    /** Or a definition that later takes the same name would start out paused. */
    private static void endPauses(Tables tables, Set<Key> deleted) {
        tables.pauses().active().all().stream()
                .filter(pause -> Pausing.kindOf(pause.scope())
                        .filter(kind -> deleted.contains(new Key(kind, pause.name())))
                        .isPresent())
                .forEach(pause -> tables.pauses().end(pause, null));
    }

    /** A warning for each subscription that will be denied, and was not before. */
    private static List<String> denials(Catalog before, Catalog after) {
        return after.names(Kind.SUBSCRIPTION).stream()
                .filter(name -> before.find(new Key(Kind.SUBSCRIPTION, name)).isEmpty()
                        || refusal(before, name).isEmpty())
                .flatMap(
                        name -> refusal(after, name)
                                .map(why -> "subscription " + Words.quote(name) + " will be denied: " + why)
                                .stream())
                .toList();
    }

    private static Optional<String> refusal(Catalog catalog, String name) {
        Subscription subscription = catalog.subscription(name);
        return Permission.refusal(catalog, subscription.owner(), subscription.reports());
    }

    private List<String> difference(Definition before, Definition after) {
        return DiffUtils.diff(
                        text.write(before).lines().toList(),
                        text.write(after).lines().toList())
                .getDeltas()
                .stream()
                .flatMap(delta -> Stream.concat(
                        delta.getSource().getLines().stream().map(line -> "- " + line),
                        delta.getTarget().getLines().stream().map(line -> "+ " + line)))
                // A packed file is one long line.
                .map(line -> Words.cut(line, LONGEST_LINE))
                .toList();
    }
}
