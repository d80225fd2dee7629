package org.postrider.console.service;

import io.javalin.http.HttpStatus;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.BulkAction;
import org.postrider.admin.BulkResult;
import org.postrider.admin.CancelOperation;
import org.postrider.config.Role;
import org.postrider.config.definitions.YamlText;
import org.postrider.config.yaml.MistakesException;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Aliases;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.SharedSchedule;
import org.postrider.model.definition.Subscription;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.Status;
import org.postrider.reports.runner.Permission;
import org.postrider.schema.value.DefinitionVersion;
import org.postrider.schema.value.MadeIn;
import org.postrider.schema.value.StoredCatalog;

/** Makes, changes and deletes the subscriptions that no file holds. Only an admin can do more than a subscriber. */
public final class SubscriptionService {

    private static final int LONGEST_TEXT = 100_000;

    private final VisibleCatalog catalog;
    private final Backend backend;

    SubscriptionService(VisibleCatalog catalog) {
        this.catalog = catalog;
        backend = catalog.backend();
    }

    /** Returns a subscription that the caller may change. */
    public Subscription own(String typed) {
        return own(typed, catalog);
    }

    public Subscription create(String name, Map<String, Object> keys) {
        return save(now -> {
            checkFree(name, now);
            return checked(name, keys, now.caller().name(), List.of(), now);
        });
    }

    /**
     * Replaces a subscription.
     *
     * @param version the {@linkplain VisibleCatalog#versionOf one} that the caller has seen; null to replace any
     */
    public Subscription replace(String typed, Map<String, Object> keys, @Nullable String version) {
        return save(now -> {
            Subscription old = own(typed, now);
            checkUnchanged(
                    old,
                    version,
                    now,
                    "nothing was saved",
                    "the form still has what you typed, and saving it again replaces that change");
            return checked(old.name(), keys, old.owner(), old.after(), now);
        });
    }

    /** Deletes a subscription, and cancels its unfinished runs. */
    public BulkResult delete(String typed, @Nullable String version) {
        String name = own(typed).name();
        backend.applying()
                .change(
                        stored -> backend.applying()
                                .planEdit(
                                        stored,
                                        MadeIn.CONSOLE,
                                        List.of(),
                                        List.of(deletable(name, version, catalog.at(stored)))),
                        catalog.caller().who());
        var unfinished = HistoryFilter.builder()
                .subscription(name)
                .statuses(Status.unfinished())
                .build();
        return new CancelOperation(new BulkAction(
                        backend.store(), unfinished, false, catalog.caller().who(), progress -> {}))
                .cancel();
    }

    /** Returns the schedule that such a subscription would have, if it is one that the caller may choose. */
    public Timetable timetable(Object schedule) {
        String name = "preview";
        Schedule read = schedule instanceof String shared
                ? ((SharedSchedule) catalog.named(Kind.SCHEDULE, shared)).schedule()
                : ((SharedSchedule)
                                read(new Key(Kind.SCHEDULE, name), schedule, Catalog.of(catalog.all(Kind.CALENDAR))))
                        .schedule();
        Timetable timetable = catalog.timetable(read);
        rules(catalog).ifPresent(it -> it.check(timetable));
        return timetable;
    }

    private Subscription save(Function<VisibleCatalog, Subscription> maker) {
        catalog.spend();
        var saved = new AtomicReference<Subscription>();
        backend.applying()
                .change(
                        stored -> {
                            Subscription subscription = maker.apply(catalog.at(stored));
                            saved.set(subscription);
                            return backend.applying()
                                    .planEdit(stored, MadeIn.CONSOLE, List.of(subscription), List.of());
                        },
                        catalog.caller().who());
        return Objects.requireNonNull(saved.get());
    }

    private static Subscription own(String typed, VisibleCatalog now) {
        var subscription = (Subscription) now.named(Kind.SUBSCRIPTION, typed);
        if (!now.mayChange(subscription)) {
            throw Refusal.forbidden(subscription.key()
                    + (now.isFromConsole(subscription)
                            ? " is " + subscription.owner() + "'s"
                            : " is managed in files; change it there, and apply them"));
        }
        return subscription;
    }

    private static void checkUnchanged(
            Subscription subscription, @Nullable String seen, VisibleCatalog now, String result, String cure) {
        if (seen != null && !seen.equals(now.versionOf(subscription))) {
            DefinitionVersion latest = now.stored().version(subscription.key()).orElseThrow();
            throw Refusal.stale(result + ", since "
                    + (now.caller().isNamedBy(latest.appliedBy()) ? "you" : latest.appliedBy()) + " changed "
                    + subscription.key() + " after this page was opened; " + cure);
        }
    }

    private static Subscription deletable(String name, @Nullable String version, VisibleCatalog now) {
        Subscription subscription = own(name, now);
        checkUnchanged(subscription, version, now, "nothing was deleted", "see whether you still want to delete it");
        new PauseService(now).checkMayUndoPauseOf(subscription.key());
        JobRules.checkNoneFires(subscription.key(), now.stored());
        return subscription;
    }

    /**
     * The history knows a subscription by its name, so a name stays with its last owner even after it is deleted. A name
     * also beats an alias, so one that looks like an imported id could catch what is fired for another.
     */
    private void checkFree(String name, VisibleCatalog now) {
        var key = new Key(Kind.SUBSCRIPTION, Key.checkName(name));
        if (name.matches("\\.\\.?")) {
            throw new InvalidValueException(Words.quote(name) + " cannot be a name");
        }
        boolean wasAnothers = rules(now).isPresent()
                && backend.inspector()
                        .lastVersion(key)
                        .filter(it ->
                                !((Subscription) it).owner().equals(now.caller().name()))
                        .isPresent();
        if (wasAnothers
                || now.stored().contains(key)
                || Aliases.isGuid(name)
                || now.stored().aliases(Kind.SUBSCRIPTION).containsKey(Aliases.fold(name))) {
            throw new Refusal(HttpStatus.CONFLICT, "the name " + Words.quote(name) + " is taken; choose another");
        }
        rules(now).ifPresent(SubscriberRules::checkRoomForAnother);
    }

    /** Whoever may change a subscription may keep the jobs that it is {@code after}, even if they cannot see them. */
    private Subscription checked(
            String name, Map<String, Object> given, String owner, List<String> after, VisibleCatalog now) {
        Map<String, Object> keys = new LinkedHashMap<>(given);
        // The owner is tolerated here, so that a fetched subscription can be sent back.
        keys.remove("owner", owner);
        boolean keepsJobs = keys.remove("after", after);
        rules(now).ifPresent(it -> it.checkKeys(keys.keySet()));
        if (keepsJobs && !after.isEmpty()) {
            keys.put("after", after);
        }
        keys.putIfAbsent("owner", owner);
        var subscription = (Subscription) read(new Key(Kind.SUBSCRIPTION, name), keys, withJobs(after, now));
        Permission.refusal(now.stored(), subscription.owner(), subscription.reports())
                .ifPresent(why -> {
                    throw Refusal.forbidden(why);
                });

        subscription.channels().stream()
                .filter(it -> !now.channels().contains(it))
                .findFirst()
                .ifPresent(channel -> {
                    throw Refusal.forbidden("channel " + Words.quote(channel) + " is not open to "
                            + now.caller().name() + Suggestions.hint(channel, now.channels()));
                });
        rules(now).ifPresent(it -> it.check(subscription));
        return subscription;
    }

    /** Adds some jobs with all that they need, for checking a subscription that runs after them. */
    private static Catalog withJobs(List<String> names, VisibleCatalog now) {
        StoredCatalog stored = now.stored();
        return now.with(names.stream()
                .flatMap(name -> stored.findReadable(new Key(Kind.JOB, name)).stream())
                .flatMap(job -> Stream.concat(
                        Stream.of(job), job.references().stream().flatMap(key -> stored.findReadable(key).stream())))
                .toList());
    }

    /** Uses the same reader as files do, so the same mistakes are found, in the same words. */
    private Definition read(Key key, Object keys, Catalog catalog) {
        String text = YamlText.of(Map.of(key.kind().plural(), Map.of(key.name(), keys)));
        if (text.length() > LONGEST_TEXT) {
            throw new InvalidValueException(
                    "a subscription that is made here has at most " + Words.count(LONGEST_TEXT, "character"));
        }
        try {
            return backend.reader()
                    .read(key.toString(), text, catalog)
                    .definitions()
                    .get(0);
        } catch (MistakesException e) {
            // Their lines are those of a text that the caller has never seen.
            throw new InvalidValueException(Refusal.of(e).reason(), e);
        }
    }

    private static Optional<SubscriberRules> rules(VisibleCatalog now) {
        return now.caller().is(Role.ADMIN) ? Optional.empty() : Optional.of(new SubscriberRules(now));
    }
}
