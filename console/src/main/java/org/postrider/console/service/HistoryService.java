package org.postrider.console.service;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Arguments;
import org.postrider.admin.BulkAction;
import org.postrider.admin.BulkResult;
import org.postrider.admin.CancelOperation;
import org.postrider.admin.Confirmed;
import org.postrider.admin.DismissOperation;
import org.postrider.admin.Inspector;
import org.postrider.admin.ReplayOperation;
import org.postrider.admin.RetryOperation;
import org.postrider.admin.Selection;
import org.postrider.config.Role;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.Status;
import org.postrider.schema.value.AuditEntry;
import org.postrider.schema.value.AuditFilter;

/** Finds records, and acts on them. */
public final class HistoryService {
    private final VisibleCatalog catalog;
    private final Backend backend;

    /** The actions that can be taken on records. */
    public enum Verb {
        REPLAY("replayed"),
        RETRY("retried"),
        CANCEL("cancelled"),
        DISMISS("dismissed");

        private final String done;

        Verb(String done) {
            this.done = done;
        }

        public String done() {
            return done;
        }
    }

    /** The result of an action, or of its dry run. */
    public record Done(BulkResult tally, boolean dryRun) {}

    HistoryService(VisibleCatalog catalog) {
        this.catalog = catalog;
        backend = catalog.backend();
    }

    public ResultPage<Selection.Entry> search(Input input) {
        HistoryFilter filter = filter(input, List.of()).of(catalog.history().owner());
        int size = ResultPage.size(input);
        long below = ResultPage.below(input);
        input.end();
        return ResultPage.of(
                Selection.below(below, backend.store(), filter, size + 1L)
                        .map(catalog.history().disclosure()::of)
                        .toList(),
                size,
                it -> it.record().id());
    }

    /** Returns the few newest records of a subscription or a job. */
    public List<Selection.Entry> latestOf(Key key) {
        return search(Input.of(Map.of(key.kind().label(), List.of(key.name()), "limit", List.of("10"))))
                .items();
    }

    public Inspector.RecordDetails record(long id) {
        return Selection.of(backend.store(), HistoryFilter.ids(List.of(id)), 1)
                .findFirst()
                .filter(it -> catalog.history().records().test(it.record()))
                .map(it -> catalog.history().disclosure().of(backend.inspector().record(id)))
                .orElseThrow(() -> unknown(id, catalog));
    }

    /** Returns some records by their ids, newest first. */
    public List<Selection.Entry> records(List<Long> ids) {
        return ids.isEmpty()
                ? List.of()
                : Selection.of(
                                backend.store(),
                                HistoryFilter.ids(ids).of(catalog.history().owner()),
                                ids.size())
                        .map(catalog.history().disclosure()::of)
                        .toList();
    }

    public Done act(Verb verb, Input input) {
        return act(verb, input, null);
    }

    /** With something confirmed, the action reaches nothing else that its filter matches by now. */
    public Done act(Verb verb, Input input, @Nullable Confirmed confirmed) {
        catalog.caller().require(Role.OPERATOR);
        List<Long> ids = numbers(input, "ids");
        var action = new BulkAction(
                backend.store(),
                filter(input, ids),
                input.flag("dryRun"),
                catalog.caller().who(),
                progress -> {},
                confirmed);
        boolean fresh = verb == Verb.REPLAY && input.flag("fresh");
        String to = verb == Verb.REPLAY ? input.optional("to", Words::parseAddress) : null;
        String fromStep = verb == Verb.REPLAY ? input.text("fromStep") : null;
        input.end();
        BulkResult tally = switch (verb) {
            case REPLAY -> replay(new ReplayOperation(action, fresh), to, fromStep);
            case RETRY -> new RetryOperation(action).retry();
            case CANCEL -> new CancelOperation(action).cancel();
            case DISMISS -> new DismissOperation(action).dismiss();
        };
        return new Done(confirmed == null ? tally : confirmed.accountFor(tally), action.dryRun());
    }

    public ResultPage<AuditEntry> audit(Input input) {
        catalog.caller().require(Role.OPERATOR);
        var filter = new AuditFilter(
                input.optional("since", Arguments.moment(backend.now(), backend.zone(catalog.caller()))),
                input.optional("until", Arguments.end(backend.now(), backend.zone(catalog.caller()))),
                input.optional("by", String::strip),
                input.optional("action", String::strip),
                input.optional("search", String::strip));
        int size = ResultPage.size(input);
        long below = ResultPage.below(input);
        input.end();
        return ResultPage.of(backend.auditTrail().find(filter, below, size + 1), size, AuditEntry::id);
    }

    private BulkResult replay(ReplayOperation operation, @Nullable String to, @Nullable String fromStep) {
        if (to == null) {
            return fromStep == null ? operation.replay() : operation.replayFrom(fromStep);
        }
        if (fromStep != null) {
            throw new InvalidValueException("fromStep is for a job, and to for a delivery; give one of them");
        }
        return operation.copyTo(to, backend.machine()::channelForSamplesOf, catalog.access()::mayViewAnybodys);
    }

    private HistoryFilter filter(Input input, List<Long> ids) {
        return HistoryFilter.builder()
                .ids(ids)
                .events(numbers(input, "event"))
                .subscription(input.optional("subscription", typed -> catalog.nameOf(Kind.SUBSCRIPTION, typed.strip())))
                .job(input.optional("job", typed -> catalog.nameOf(Kind.JOB, typed.strip())))
                .names(input.optional("search", typed -> Selection.namesWith(typed.strip(), backend.store(), catalog)))
                .report(input.optional("report", typed -> HistoryFilter.OfReport.named(typed.strip(), catalog)))
                .channel(input.optional("channel", String::strip))
                .dataSource(input.optional("dataSource", String::strip))
                .recipient(input.optional("recipient", String::strip))
                .statuses(items(input, "status").map(Status::parse).collect(Collectors.toSet()))
                .owed(input.flag("owed"))
                .cause(input.optional("cause", String::strip))
                .maxId(input.optional("maxId", Input::id))
                .since(input.optional("since", Arguments.moment(backend.now(), backend.zone(catalog.caller()))))
                .until(input.optional("until", Arguments.end(backend.now(), backend.zone(catalog.caller()))))
                .build();
    }

    private static List<Long> numbers(Input input, String key) {
        return items(input, key)
                .map(typed -> Arguments.read(key, typed, Input::id))
                .toList();
    }

    private static Stream<String> items(Input input, String key) {
        return input.all(key).stream().flatMap(it -> Stream.of(it.split(",", -1)));
    }

    static Refusal unknown(long id, VisibleCatalog catalog) {
        return Refusal.notFound("the history has no record " + id
                + (catalog.isOperator() ? "" : " that is yours, or was addressed to you"));
    }
}
