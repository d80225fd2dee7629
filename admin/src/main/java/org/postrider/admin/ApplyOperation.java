package org.postrider.admin;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.DefinitionText;
import org.postrider.model.definition.Job;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Trigger;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.queue.table.Results;
import org.postrider.queue.table.Snapshots;
import org.postrider.queue.table.Viewings;
import org.postrider.queue.table.Watches;
import org.postrider.queue.usage.Executions;
import org.postrider.reports.runner.Permission;
import org.postrider.reports.runner.ResultKeys;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.DefinitionVersion;
import org.postrider.schema.value.MadeIn;
import org.postrider.schema.value.StoredCatalog;

/** Works out what some definitions would change, and stores that in one transaction. */
public final class ApplyOperation {
    private static final int MOST_UNREADABLE_SHOWN = 4_000;

    private final Store store;
    private final DefinitionText text;

    public ApplyOperation(Store store, DefinitionText text) {
        this.store = store;
        this.text = text;
    }

    /** Returns what files are checked against: the stored definitions that will be there afterwards, whatever the files say. */
    public static Catalog staying(StoredCatalog stored, boolean prune) {
        return prune ? stored.withoutFiles() : stored;
    }

    /**
     * Compares the definitions of some files.
     *
     * @param definitions already checked against what is {@linkplain #staying staying}
     * @throws InvalidValueException if pruning would take away what a subscription of the console's needs
     */
    public Changes plan(StoredCatalog stored, List<Definition> definitions, boolean prune) {
        Catalog given = Catalog.of(definitions);
        List<Key> unmentioned = stored.keysMadeIn(MadeIn.FILES).stream()
                .filter(key -> !given.contains(key))
                .toList();
        Catalog after = staying(stored, prune).with(definitions);
        var published = new PublishedReports(stored, given, after);
        if (prune) {
            checkNoneIsStranded(stored, after);
            published.checkNoneLosesItsViewers();
        }
        List<Changes.Change> changes = compare(stored, MadeIn.FILES, definitions, prune ? unmentioned : List.of());
        return new Changes(
                stored.revision(),
                MadeIn.FILES,
                changes,
                definitions.size() - changes.size() + (prune ? unmentioned.size() : 0),
                prune ? List.of() : unmentioned,
                Stream.of(
                                unreadable(stored, given, after),
                                denials(stored, after).stream(),
                                OpenedReports.warnings(stored, after),
                                GroupsNamedLikeUsers.warnings(stored, given, after),
                                takeovers(stored, changes),
                                MailedLeavers.warnings(stored, after),
                                published.closedDataSources())
                        .flatMap(Function.identity())
                        .toList());
    }

    /** Compares some definitions that no file holds. Nothing may refer to those that are deleted. */
    public Changes planEdit(StoredCatalog stored, MadeIn madeIn, List<Definition> saved, List<Definition> deleted) {
        List<Changes.Change> changes = compare(
                stored, madeIn, saved, deleted.stream().map(Definition::key).toList());
        return new Changes(
                stored.revision(),
                madeIn,
                changes,
                saved.size() + deleted.size() - changes.size(),
                List.of(),
                changes.isEmpty() ? List.of() : denials(stored, stored.with(saved)));
    }

    /** Plans and applies. If somebody else's change comes between, it plans again. */
    public Changes change(Function<StoredCatalog, Changes> planner, String who) {
        while (true) {
            Changes plan = planner.apply(store.transaction(Tables::catalog));
            if (apply(plan, who)) {
                return plan;
            }
        }
    }

    /** False, with nothing stored, if somebody else has applied since the plan was made. */
    public boolean apply(Changes plan, String who) {
        if (plan.changes().isEmpty()) {
            if (plan.madeIn() == MadeIn.FILES) {
                store.execute(ApplyOperation::mendSchedules);
            }
            return true;
        }
        return store.transaction(tables -> {
            boolean isCurrent = tables.counters().lockRevision() == plan.revision();
            if (isCurrent) {
                save(tables, plan, who);
            }
            return isCurrent;
        });
    }

    /** Stores a plan. The caller has locked the revision that the plan was made for. */
    static void save(Tables tables, Changes plan, String who) {
        List<Definition> saved = plan.saved();
        Set<Key> deleted = Set.copyOf(plan.of(Changes.Verb.DELETE));
        Catalog after = tables.catalogAt(plan.revision()).with(saved);
        tables.definitions().save(plan.revision() + 1, saved, List.copyOf(deleted), plan.madeIn(), who);
        tables.counters().setRevision(plan.revision() + 1);
        follow(tables, after, deleted, touched(plan));
        endPauses(tables, deleted);
        forgetMissingFiles(tables, plan);
        saved.stream()
                .filter(Job.class::isInstance)
                .forEach(job -> Watches.in(tables).restart(job.name()));
        deleted.stream()
                .filter(key -> key.kind() == Kind.JOB)
                .forEach(key -> Watches.in(tables).forget(key.name()));
        deleted.stream().filter(key -> key.kind() == Kind.USER).forEach(key -> forgetUser(tables, key.name()));
        saved.stream()
                .filter(it -> it.kind() == Kind.USER && isOrWasDisabled(it, tables.catalogAt(plan.revision())))
                .forEach(user -> Credentials.lockOut(tables, user.name()));
        Executions.in(tables)
                .forgetUsers(deleted.stream()
                        .filter(key -> key.kind() == Kind.USER)
                        .map(Key::name)
                        .toList());
        deleted.stream().filter(key -> key.kind() == Kind.REPORT).forEach(key -> {
            Snapshots.in(tables).delete(Snapshots.in(tables).of(key.name()));
            tables.shortcuts().deleteAllTo(key.name());
            Results.in(tables)
                    .expire(ResultKeys.cacheOf(
                            tables.catalogAt(plan.revision()).version(key).orElseThrow()));
        });
        tables.audit()
                .add(
                        who,
                        "apply",
                        "revision " + (plan.revision() + 1) + ": "
                                + plan.changes().stream()
                                        .map(Changes.Change::summary)
                                        .collect(joining(", ")));
    }

    /** The agent has its own copy of each schedule, which can be damaged while the definition is not. */
    private static void mendSchedules(Tables tables) {
        if (tables.schedules().isAnyUnreadable()) {
            follow(tables, tables.catalogAt(tables.counters().lockRevision()), Set.of(), key -> true);
        }
    }

    private List<Changes.Change> compare(
            StoredCatalog stored, MadeIn madeIn, List<Definition> saved, List<Key> deleted) {
        List<Changes.Change> changes = new ArrayList<>();
        for (Definition definition : saved) {
            Optional<Definition> before = stored.findReadable(definition.key());
            if (before.isEmpty()) {
                changes.add(stored.version(definition.key())
                        .map(unreadable -> replaced(unreadable, definition))
                        .orElseGet(() -> Changes.Change.adding(definition)));
            } else if (!before.get().equals(definition)
                    || (madeIn == MadeIn.FILES && stored.isMadeIn(MadeIn.CONSOLE, definition.key()))) {
                // Files take over what the console has made even if they say the same, or it would stay open to change.
                changes.add(changed(before.get(), definition));
            }
        }
        deleted.forEach(key -> changes.add(Changes.Change.deleting(key)));
        return changes;
    }

    private static void checkNoneIsStranded(StoredCatalog stored, Catalog after) {
        List<String> stranded = stored.madeIn(MadeIn.CONSOLE).stream()
                .map(it -> after.get(it.key()))
                .flatMap(it -> it.references().stream()
                        .filter(key -> !after.contains(key))
                        .map(key -> it.key() + " needs " + key))
                .toList();
        if (!stranded.isEmpty()) {
            throw new InvalidValueException(
                    "pruning would break what was made in the console: " + Words.cut(String.join(", ", stranded), 2_000)
                            + "; keep those in the files, or first reassign, change or delete the subscriptions");
        }
    }

    private static Stream<String> unreadable(StoredCatalog stored, Catalog given, Catalog after) {
        return stored.unreadable().entrySet().stream()
                .filter(it -> after.contains(it.getKey()))
                .map(it -> given.contains(it.getKey())
                        ? "the stored " + it.getKey() + " cannot be read; these files replace it"
                        : it.getValue());
    }

    private static Stream<String> takeovers(StoredCatalog stored, List<Changes.Change> changes) {
        return changes.stream()
                .map(Changes.Change::key)
                .filter(key -> stored.isMadeIn(MadeIn.CONSOLE, key) || stored.isMadeIn(MadeIn.DIRECTORY, key))
                .map(
                        key -> key
                                + (stored.isMadeIn(MadeIn.CONSOLE, key)
                                        ? " was made in the console; these files replace it, and it is read-only there from then on"
                                        : " came from the directory or by single sign-on; these files replace it, and it stays enabled if they leave there"));
    }

    /** Or a user who later takes the same name would have the password and tokens of this one. */
    private static void forgetUser(Tables tables, String user) {
        tables.accounts().delete(user);
        tables.formKeys().deleteAllOf(user);
        tables.refusedForms().deleteAllOf(user);
        Viewings.of(user, tables).endAll();
        tables.shortcuts().deleteAllOf(user);
        tables.drafts().deleteAllOf(user);
        tables.identities().deleteAllOf(user);
        Credentials.lockOut(tables, user);
    }

    /** Enabling counts too, for a session that was opened as the user was disabled, and for what older releases left. */
    private static boolean isOrWasDisabled(Definition user, Catalog before) {
        return user.disabled()
                || before.findReadable(user.key()).filter(Definition::disabled).isPresent();
    }

    /** A file can change a calendar, and with it any schedule. An edit changes only what it names. */
    private static Predicate<Key> touched(Changes plan) {
        Set<String> names = plan.changes().stream().map(it -> it.key().name()).collect(toSet());
        return key -> plan.madeIn() == MadeIn.FILES || names.contains(key.name());
    }

    /**
     * Brings the triggers up to date. A definition that cannot be read keeps those that it has, so that each of its due
     * times leaves a record that can be replayed.
     */
    private static void follow(Tables tables, Catalog catalog, Set<Key> deleted, Predicate<Key> touched) {
        Set<Key> unreadable = Stream.of(Kind.values())
                .flatMap(kind -> catalog.names(kind).stream().map(name -> new Key(kind, name)))
                .filter(key ->
                        !deleted.contains(key) && catalog.findReadable(key).isEmpty())
                .collect(toSet());
        List<Trigger> triggers = catalog.all().stream()
                .filter(it -> !deleted.contains(it.key()) && !it.disabled())
                .flatMap(it -> it.triggers().stream())
                .toList();
        tables.followers()
                .replaceAll(
                        triggers.stream()
                                .filter(Trigger.Following.class::isInstance)
                                .map(Trigger.Following.class::cast)
                                .toList(),
                        unreadable);
        List<Trigger.Timed> timed = triggers.stream()
                .filter(Trigger.Timed.class::isInstance)
                .map(Trigger.Timed.class::cast)
                .toList();
        Set<Key> withoutCalendar = timed.stream()
                .filter(it -> it.schedule().calendar() != null
                        && unreadable.contains(
                                new Key(Kind.CALENDAR, it.schedule().calendar())))
                .map(it -> it.action().key())
                .collect(toSet());
        Predicate<Key> replaced = touched.and(key -> !unreadable.contains(key) && !withoutCalendar.contains(key));
        tables.agentHeartbeat().lock();
        tables.schedules()
                .replace(
                        replaced,
                        timed.stream()
                                .filter(it -> replaced.test(it.action().key()))
                                .toList(),
                        catalog);
    }

    /** A published report no longer waits for uploads once it is deleted, or files have taken it over. */
    private static void forgetMissingFiles(Tables tables, Changes plan) {
        StoredCatalog before = tables.catalogAt(plan.revision());
        plan.changes().stream()
                .filter(it -> it.verb() == Changes.Verb.DELETE || plan.madeIn() == MadeIn.FILES)
                .map(Changes.Change::key)
                .filter(key -> key.kind() == Kind.REPORT && before.isMadeIn(MadeIn.CONSOLE, key))
                .forEach(key -> tables.incompleteReports().forget(key.name()));
    }

    /** Or a definition that later takes the same name would start out paused. */
    private static void endPauses(Tables tables, Set<Key> deleted) {
        tables.pauses().active().all().stream()
                .filter(pause -> PauseOperation.kindOf(pause.scope())
                        .filter(kind -> deleted.contains(new Key(kind, pause.name())))
                        .isPresent())
                .forEach(pause -> tables.pauses().end(pause, null));
    }

    /** A warning for each subscription that will be denied, and was not before. */
    private static List<String> denials(Catalog before, Catalog after) {
        return after.names(Kind.SUBSCRIPTION).stream()
                .filter(name -> refusal(before, name).isEmpty())
                .flatMap(
                        name -> refusal(after, name)
                                .map(why -> "subscription " + Words.quote(name) + " will be denied: " + why)
                                .stream())
                .toList();
    }

    private static Optional<String> refusal(Catalog catalog, String name) {
        return catalog.damage(new Key(Kind.SUBSCRIPTION, name)).isPresent()
                ? Optional.empty()
                : catalog.findSubscription(name).flatMap(it -> Permission.refusal(catalog, it.owner(), it.reports()));
    }

    /** Compares two versions of a definition, with their files. */
    public Changes.Change changed(Definition before, Definition after) {
        FileChanges files = FileChanges.between(before, after);
        Stream<String> keys = LineDifference.between(keyLines(before), keyLines(after)).stream()
                .flatMap(hunk -> hunk.lines().stream());
        return new Changes.Change(
                Changes.Verb.CHANGE,
                after.key(),
                after,
                Stream.concat(keys, files.lines().stream()).toList(),
                files.names());
    }

    /** A report's files are left out of the new text, but cannot be told from its keys in the old one. */
    private Changes.Change replaced(DefinitionVersion unreadable, Definition after) {
        List<String> lines =
                LineDifference.between(
                                Words.cut(unreadable.body(), MOST_UNREADABLE_SHOWN)
                                        .lines()
                                        .toList(),
                                keyLines(after))
                        .stream()
                        .flatMap(hunk -> hunk.lines().stream())
                        .toList();
        return new Changes.Change(Changes.Verb.CHANGE, after.key(), after, lines, List.of());
    }

    private List<String> keyLines(Definition definition) {
        return text.write(FileChanges.withoutFiles(definition)).lines().toList();
    }
}
