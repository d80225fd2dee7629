package org.postrider.console.service;

import io.javalin.http.HttpStatus;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Arguments;
import org.postrider.admin.BackfillOperation;
import org.postrider.admin.FireOperation;
import org.postrider.admin.Selection;
import org.postrider.admin.disclosure.Disclosure;
import org.postrider.config.Role;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.EventType;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.NewRecord;
import org.postrider.queue.value.Rehearsal;
import org.postrider.reports.api.ReportException;
import org.postrider.schema.value.KeyedRequest;

/** Queues events. A subscriber fires only their own subscriptions, and those from files only as samples for themselves. */
public final class EventSubmissionService {
    private static final int MOST_SAMPLES = 1_000;

    private final VisibleCatalog catalog;
    private final FireOperation fireOperation;

    EventSubmissionService(VisibleCatalog catalog) {
        this.catalog = catalog;
        fireOperation = new FireOperation(catalog.store());
    }

    /** Reads what is asked for, if the caller may ask for it. */
    public FireOperation.FireRequest request(Input input) {
        return request(input, input.under("parameters"));
    }

    /** Works the same, with the values that a parameter form has read. */
    public FireOperation.FireRequest request(Input input, Map<String, Value> values) {
        Action action = allowed(new Action(
                EventType.parse(input.required("type")), input.required("name").strip()));
        Definition definition = catalog.get(action.key());
        String to = input.optional("to", Words::parseAddress);
        if (to == null && input.text("limit") != null) {
            throw new InvalidValueException("limit counts samples, so it goes with to");
        }
        var request = new FireOperation.FireRequest(
                action,
                values,
                input.text("key"),
                due(definition, input),
                to == null ? null : new Rehearsal(to, input.count("limit", Rehearsal.USUAL_LIMIT, MOST_SAMPLES)),
                input.text("fromStep"));
        input.end();
        if (catalog.caller().onlyFires()) {
            JobRules.checkForFiringToken(request, reached(action), catalog.stored());
        }
        catalog.access()
                .checkMaySet(
                        request.parameters().keySet(),
                        reached(action)
                                .flatMap(EventSubmissionService::reportsOf)
                                .toList());
        if (to != null) {
            checkMaySee(definition);
        }
        if (!catalog.isOperator()) {
            checkForSubscriber(request, definition);
        }
        fireOperation.checked(request);
        return request;
    }

    public long fire(FireOperation.FireRequest request) {
        return fire(List.of(request)).get(0);
    }

    /** Queues all the events, or none of them. */
    public List<Long> fire(List<FireOperation.FireRequest> requests) {
        requests.forEach(request -> catalog.spend());
        return fireOperation.fire(requests, catalog.caller().who());
    }

    /** Each user has their own keys, so that nobody can use up another's. */
    public long fireOnce(FireOperation.FireRequest request, String key, Input input) {
        catalog.spend();
        KeyedRequest fired = fireOperation.fireOnce(
                request,
                catalog.caller().name() + "\n" + key,
                input.canonical(),
                catalog.caller().who());
        if (!fired.isSame()) {
            throw new Refusal(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    "this Idempotency-Key was used for another request, which queued event " + fired.eventId()
                            + "; use a new key");
        }
        return fired.eventId();
    }

    public List<NewRecord> dryRun(FireOperation.FireRequest request) throws ReportException {
        reached(request.action()).forEach(this::checkMaySee);
        catalog.spend();
        return catalog.backend().machine().dryRun(fireOperation.checked(request));
    }

    /** Returns as much of the event's outcome as the caller may see. */
    public FireOperation.Outcome outcome(long eventId) {
        FireOperation.Outcome outcome = fireOperation.outcome(eventId);
        Caller caller = catalog.caller();
        Disclosure disclosure = catalog.history().disclosure();
        List<Selection.Entry> entries =
                outcome.entries().stream().map(disclosure::of).toList();
        if (catalog.isOperator() && !caller.onlyFires()) {
            HistoryRecord waiting = outcome.waiting() == null ? null : disclosure.of(outcome.waiting());
            return known(
                    new FireOperation.Outcome(
                            outcome.isComplete(), outcome.counted(), waiting, outcome.heldBy(), entries),
                    eventId);
        }
        Predicate<HistoryRecord> visible = catalog.history().records().and(this::followsFromAllowed);
        return known(
                new FireOperation.Outcome(
                        outcome.isComplete(),
                        outcome.isComplete() ? "Finished" : "It is queued, or being made",
                        null,
                        !caller.onlyFires() && (outcome.waiting() == null || visible.test(outcome.waiting()))
                                ? outcome.heldBy()
                                : null,
                        entries.stream().filter(it -> visible.test(it.record())).toList()),
                eventId);
    }

    public BackfillOperation.Range backfill(Input input) {
        catalog.caller().require(Role.OPERATOR);
        String job = input.text("job");
        if ((job == null) == (input.text("subscription") == null)) {
            throw new InvalidValueException("give either subscription or job");
        }
        Definition definition = job == null
                ? catalog.named(Kind.SUBSCRIPTION, input.required("subscription"))
                : catalog.named(Kind.JOB, job);
        ZoneId zone = Arguments.zoneOf(definition, catalog);
        Instant now = catalog.backend().now();
        var backfillOperation = new BackfillOperation(catalog.store());
        BackfillOperation.Range range = backfillOperation.range(
                definition,
                Arguments.read("since", input.required("since"), Arguments.moment(now, zone)),
                Arguments.read("until", input.required("until"), Arguments.end(now, zone)));
        boolean dryRun = input.flag("dryRun");
        input.end();
        if (!dryRun) {
            backfillOperation.queue(definition, range.times(), catalog.caller().who());
        }
        return range;
    }

    @Nullable
    Instant due(Definition definition, Input input) {
        return input.optional(
                "due", Arguments.moment(catalog.backend().now(), Arguments.zoneOf(definition, catalog.stored())));
    }

    private Action allowed(Action typed) {
        Action action = typed.resolved(catalog);
        if (!catalog.caller().mayFire(action.key())) {
            throw Refusal.forbidden("this token may not fire " + Words.quote(typed.name()));
        }
        if (!catalog.isOperator() && action.type() != EventType.SUBSCRIPTION) {
            throw Refusal.forbidden("a subscriber can fire only their own subscriptions");
        }
        return new Action(
                action.type(),
                catalog.named(action.type().kind(), action.name()).name());
    }

    /** Returns the definition that an event names, and those that follow it. */
    private Stream<Definition> reached(Action action) {
        return Stream.concat(Stream.of(action), catalog.backend().inspector().followersOf(action).stream())
                .flatMap(it -> catalog.stored().find(it.key()).stream());
    }

    private static Stream<String> reportsOf(Definition definition) {
        return definition instanceof Subscription subscription
                ? subscription.reports().stream()
                : Stream.of(definition).filter(Report.class::isInstance).map(Definition::name);
    }

    /** Samples and dry runs show what is in a report, which is for its viewers and never for a token that only fires. */
    private void checkMaySee(Definition definition) {
        if (catalog.caller().onlyFires()) {
            throw Refusal.forbidden("a token with the scope fire can ask for neither samples nor a dry run");
        }
        if (definition instanceof Subscription subscription) {
            catalog.access().checkViews(subscription.reports());
            catalog.access().checkMaySeeAs(subscription.owner(), subscription.reports());
        }
    }

    private void checkForSubscriber(FireOperation.FireRequest request, Definition definition) {
        Rehearsal rehearsal = request.rehearsal();
        if (rehearsal != null
                && !rehearsal.to().equalsIgnoreCase(catalog.caller().user().email())) {
            throw Refusal.forbidden("a subscriber's samples go to their own address");
        }
        if (rehearsal == null && !catalog.isFromConsole(definition)) {
            throw Refusal.forbidden(
                    definition.key() + " is managed in files, so a subscriber can only test it on themselves");
        }
        // Keys are shared by all who fire, and using one up would silence somebody else's run.
        if (request.key() != null) {
            throw Refusal.forbidden("a subscriber cannot set key; send an Idempotency-Key instead");
        }
        if (request.due() != null) {
            throw Refusal.forbidden("a subscriber cannot set due; give the report's parameters instead");
        }
    }

    /** Tells whether the caller may fire the record's own work, or what that follows. */
    private boolean followsFromAllowed(HistoryRecord record) {
        Stream<Key> own = Stream.of(EventType.values())
                .filter(type -> type.isNamed(String.valueOf(record.origin().type())))
                .map(type -> new Key(type.kind(), String.valueOf(record.origin().data())));
        Stream<Key> followed = Stream.ofNullable(record.subject().subscription())
                .flatMap(name -> catalog.findSubscription(name).stream())
                .flatMap(it -> it.references().stream());
        return catalog.caller().token() == null || Stream.concat(own, followed).anyMatch(catalog.caller()::mayFire);
    }

    private static FireOperation.Outcome known(FireOperation.Outcome outcome, long eventId) {
        if (outcome.isComplete() && outcome.entries().isEmpty()) {
            throw Refusal.notFound("neither the queue nor the history has anything of event " + eventId);
        }
        return outcome;
    }
}
