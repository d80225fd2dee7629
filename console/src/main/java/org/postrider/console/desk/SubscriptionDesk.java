package org.postrider.console.desk;

import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.postrider.config.Role;
import org.postrider.config.definitions.YamlText;
import org.postrider.config.yaml.MistakesException;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Aliases;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.ScheduleUse;
import org.postrider.model.definition.SharedSchedule;
import org.postrider.model.definition.Subscription;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;
import org.postrider.reports.runner.Permission;
import org.postrider.schema.table.MadeIn;

/** Makes, changes and deletes the subscriptions that no file holds. Only an admin can do more than a subscriber. */
public final class SubscriptionDesk {
    /** No key that holds a query, or makes a run somebody else's. An allowance, so that a new key starts out shut. */
    private static final List<String> SUBSCRIBERS_KEYS = List.of(
            "report", "reports", "schedule", "onSnapshot", "zone", "parameters", "skipIfEmpty", "deliver", "disabled");

    private static final int MOST_DELIVERIES = 10;
    private static final int DUE_TIMES_JUDGED = 500;
    private static final int LONGEST_TEXT = 100_000;

    private final Sight sight;
    private final Site site;

    SubscriptionDesk(Sight sight) {
        this.sight = sight;
        site = sight.site();
    }

    /** One that the caller may change. */
    public Subscription own(String typed) {
        return own(typed, sight);
    }

    public Subscription create(String name, Map<String, Object> keys) {
        return save(now -> {
            checkFree(name, now);
            return checked(name, keys, now.caller().name(), now);
        });
    }

    public Subscription replace(String typed, Map<String, Object> keys) {
        return save(now -> {
            Subscription old = own(typed, now);
            return checked(old.name(), keys, old.owner(), now);
        });
    }

    public void delete(String typed) {
        sight.spend();
        site.applying()
                .change(
                        stored -> site.applying()
                                .planEdit(stored, MadeIn.CONSOLE, List.of(), List.of(own(typed, sight.at(stored)))),
                        sight.caller().who());
    }

    /** The schedule that such a subscription would have, if it is one that the caller may choose. */
    public Timetable timetable(Object schedule) {
        String name = "preview";
        Schedule read = schedule instanceof String shared
                ? ((SharedSchedule) sight.named(Kind.SCHEDULE, shared)).schedule()
                : ((SharedSchedule) read(new Key(Kind.SCHEDULE, name), schedule, Catalog.of(sight.all(Kind.CALENDAR))))
                        .schedule();
        return allowed(read);
    }

    private Subscription save(Function<Sight, Subscription> maker) {
        sight.spend();
        var saved = new AtomicReference<Subscription>();
        site.applying()
                .change(
                        stored -> {
                            Subscription subscription = maker.apply(sight.at(stored));
                            saved.set(subscription);
                            return site.applying().planEdit(stored, MadeIn.CONSOLE, List.of(subscription), List.of());
                        },
                        sight.caller().who());
        return Objects.requireNonNull(saved.get());
    }

    private static Subscription own(String typed, Sight now) {
        var subscription = (Subscription) now.named(Kind.SUBSCRIPTION, typed);
        if (!now.mayChange(subscription)) {
            throw Refusal.forbidden(subscription.key()
                    + (now.isFromConsole(subscription)
                            ? " is " + subscription.owner() + "'s"
                            : " is managed in files; change it there, and apply them"));
        }
        return subscription;
    }

    /** A name beats an alias, so one that looks like an imported id could catch what is fired for another. */
    private void checkFree(String name, Sight now) {
        var key = new Key(Kind.SUBSCRIPTION, Key.checkName(name));
        if (name.matches("\\.\\.?")) {
            throw new InvalidValueException(Words.quote(name) + " cannot be a name");
        }
        if (now.stored().find(key).isPresent()
                || Aliases.isGuid(name)
                || now.stored().aliases(Kind.SUBSCRIPTION).containsKey(Aliases.fold(name))) {
            throw new Refusal(HttpStatus.CONFLICT, "the name " + Words.quote(name) + " is taken; choose another");
        }
        int most = site.settings().subscribers().mostSubscriptions();
        if (!isAdmin()
                && now.stored().madeIn(MadeIn.CONSOLE).stream()
                                .filter(it -> ((Subscription) it)
                                        .owner()
                                        .equals(now.caller().name()))
                                .count()
                        >= most) {
            throw Refusal.forbidden(
                    "each user can make " + Words.count(most, "subscription") + " here; delete one first");
        }
    }

    private Subscription checked(String name, Map<String, Object> given, String owner, Sight now) {
        Map<String, Object> keys = new LinkedHashMap<>(given);
        // So that what was fetched can be sent back.
        keys.remove("owner", owner);
        for (String key : keys.keySet()) {
            if (!isAdmin() && SUBSCRIBERS_KEYS.stream().noneMatch(key::equalsIgnoreCase)) {
                throw Refusal.forbidden(
                        Words.quote(key) + " cannot be set here; use only " + String.join(", ", SUBSCRIBERS_KEYS));
            }
        }
        keys.putIfAbsent("owner", owner);
        var subscription = (Subscription) read(new Key(Kind.SUBSCRIPTION, name), keys, now);
        Permission.refusal(now.stored(), subscription.owner(), subscription.reports())
                .ifPresent(why -> {
                    throw Refusal.forbidden(why);
                });
        now.checkMaySet(subscription.parameters().keySet(), subscription.reports());
        subscription.channels().stream()
                .filter(it -> !now.channels().contains(it))
                .findFirst()
                .ifPresent(channel -> {
                    throw Refusal.forbidden("channel " + Words.quote(channel) + " is not open to "
                            + now.caller().name() + Suggestions.hint(channel, now.channels()));
                });
        if (!isAdmin() && subscription.deliver().size() > MOST_DELIVERIES) {
            throw Refusal.forbidden(
                    "deliver can have at most " + Words.count(MOST_DELIVERIES, "destination") + " here");
        }
        if (!isAdmin()
                && subscription.schedule() instanceof ScheduleUse.Private own
                && !own.aliases().isEmpty()) {
            throw Refusal.forbidden("a schedule's aliases cannot be set here; leave them out");
        }
        if (subscription.schedule() != null) {
            allowed(now.schedule(subscription.schedule()));
        }
        return subscription;
    }

    /** By the same reader as files, so the same mistakes are found, in the same words. */
    private Definition read(Key key, Object keys, Catalog catalog) {
        String text = YamlText.of(Map.of(key.kind().plural(), Map.of(key.name(), keys)));
        if (text.length() > LONGEST_TEXT) {
            throw new InvalidValueException(
                    "a subscription that is made here has at most " + Words.count(LONGEST_TEXT, "character"));
        }
        try {
            return site.reader()
                    .read(key.toString(), text, catalog)
                    .definitions()
                    .get(0);
        } catch (MistakesException e) {
            // Their lines are those of a text that the caller has never seen.
            throw new InvalidValueException(Refusal.of(e).reason(), e);
        }
    }

    private Timetable allowed(Schedule schedule) {
        var timetable = new Timetable(schedule, sight.businessDays(schedule), site.now());
        Duration shortest = site.settings().subscribers().shortestInterval();
        List<Instant> times = timetable
                .after(site.now())
                .limit(isAdmin() ? 0 : DUE_TIMES_JUDGED)
                .toList();
        if (IntStream.range(1, times.size())
                .anyMatch(i -> times.get(i - 1).plus(shortest).isAfter(times.get(i)))) {
            throw Refusal.forbidden(
                    "this schedule runs too often; leave at least " + Durations.format(shortest) + " between two runs");
        }
        return timetable;
    }

    private boolean isAdmin() {
        return sight.caller().is(Role.ADMIN);
    }
}
