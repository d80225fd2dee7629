package org.postrider.console.service;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.postrider.config.ConsoleSettings;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.ScheduleUse;
import org.postrider.model.definition.Subscription;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.settings.ChannelKind;
import org.postrider.model.text.Durations;
import org.postrider.model.text.Words;
import org.postrider.schema.value.MadeIn;

/** Checks the rules that apply to a subscription unless an admin makes it. */
final class SubscriberRules {
    /**
     * No key here holds a query or makes a run somebody else's. The list names what is allowed, so that a new key
     * starts out forbidden.
     */
    private static final List<String> KEYS = List.of(
            "report",
            "reports",
            "combine",
            "schedule",
            "onSnapshot",
            "zone",
            "locale",
            "parameters",
            "skipIfEmpty",
            "deliver",
            "disabled");

    private static final int MOST_DELIVERIES = 10;
    private static final int DUE_TIMES_JUDGED = 500;

    private final VisibleCatalog catalog;
    private final ConsoleSettings.Subscribers settings;

    SubscriberRules(VisibleCatalog catalog) {
        this.catalog = catalog;
        settings = catalog.backend().settings().subscribers();
    }

    void checkKeys(Set<String> keys) {
        for (String key : keys) {
            if (key.equalsIgnoreCase("after")) {
                // The answer is the same for any name, so it tells nobody which jobs there are.
                if (!catalog.isOperator()) {
                    throw Refusal.forbidden("only an operator can choose the jobs that a subscription runs after");
                }
            } else if (KEYS.stream().noneMatch(key::equalsIgnoreCase)) {
                throw Refusal.forbidden(Words.quote(key) + " cannot be set here; use only " + String.join(", ", KEYS));
            }
        }
    }

    void checkRoomForAnother() {
        long made = catalog.stored().madeIn(MadeIn.CONSOLE).stream()
                .filter(it -> it instanceof Subscription own
                        && own.owner().equals(catalog.caller().name()))
                .count();
        if (made >= settings.mostSubscriptions()) {
            throw Refusal.forbidden("each user can make " + Words.count(settings.mostSubscriptions(), "subscription")
                    + " here; delete one first");
        }
    }

    void check(Subscription subscription) {
        subscription.reports().forEach(name -> catalog.access().checkViewsSubreports(catalog.report(name)));
        catalog.access().checkMaySet(subscription.parameters().keySet(), subscription.reports());
        subscription
                .reportParameters()
                .forEach((report, own) -> catalog.access().checkMaySet(own.keySet(), List.of(report)));
        if (subscription.deliver().size() > MOST_DELIVERIES) {
            throw Refusal.forbidden(
                    "deliver can have at most " + Words.count(MOST_DELIVERIES, "destination") + " here");
        }
        subscription.deliver().forEach(this::check);
        if (subscription.schedule() instanceof ScheduleUse.Private own
                && !own.aliases().isEmpty()) {
            throw Refusal.forbidden("a schedule's aliases cannot be set here; leave them out");
        }
        if (subscription.schedule() != null) {
            check(catalog.timetable(catalog.schedule(subscription.schedule())));
        }
    }

    void check(Timetable timetable) {
        Duration shortest = settings.shortestInterval();
        List<Instant> times =
                timetable.after(catalog.backend().now()).limit(DUE_TIMES_JUDGED).toList();
        if (IntStream.range(1, times.size())
                .anyMatch(i -> times.get(i - 1).plus(shortest).isAfter(times.get(i)))) {
            throw Refusal.forbidden(
                    "this schedule runs too often; leave at least " + Durations.format(shortest) + " between two runs");
        }
    }

    private void check(Delivery delivery) {
        if (delivery.protection() != null) {
            // A file that has a secret for its password lets its reader try guesses at leisure. The answer is the same
            // for any name.
            throw Refusal.forbidden("only an admin can put a password on a subscription's files");
        }
        ChannelKind kind = catalog.backend().configuration().channelKinds().get(delivery.via());
        if (kind == ChannelKind.MAIL) {
            checkSender(delivery);
            if (!settings.anyRecipient()) {
                checkRecipients(delivery);
            }
        } else if (kind == ChannelKind.FILES) {
            checkFile(delivery);
        }
    }

    /** The channel's other senders are for admins to give out, or anybody could write as the payroll office. */
    private void checkSender(Delivery delivery) {
        String own = catalog.caller().user().email();
        if (!setting(delivery, "from").allMatch(address -> address.strip().equalsIgnoreCase(own))) {
            throw Refusal.forbidden("only an admin can choose another sender; leave \"from\" out"
                    + (own == null ? "" : ", or set it to " + own));
        }
    }

    private void checkRecipients(Delivery delivery) {
        String own = catalog.caller().user().email();
        if (!setting(delivery, "to|cc|bcc").allMatch(address -> address.strip().equalsIgnoreCase(own))) {
            throw Refusal.forbidden(
                    own == null
                            ? "you can send mail only to yourself, and have no address; ask an admin"
                            : "you can send mail only to yourself, as " + own);
        }
    }

    /** Without this check a subscriber could replace anybody's file, or plant one that passes for a program. */
    private void checkFile(Delivery delivery) {
        String own = catalog.caller().folder();
        String path = setting(delivery, "path").findFirst().orElse("");
        if (!(path + "/").startsWith(own + "/") || own.contains("{{")) {
            throw Refusal.forbidden(
                    "your files go into your own folder; set path to " + Words.quote(own) + ", or to a folder in it");
        }
        if (setting(delivery, "extension").findAny().isPresent()) {
            throw Refusal.forbidden("\"extension\" cannot be set here; a file gets its format's");
        }
    }

    private static Stream<String> setting(Delivery delivery, String keys) {
        return delivery.settings().entrySet().stream()
                .filter(it -> it.getKey().matches("(?i)" + keys))
                .flatMap(it -> it.getValue().items().stream());
    }
}
