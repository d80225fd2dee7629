package org.postrider.console.service;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.postrider.admin.Arguments;
import org.postrider.admin.usage.Period;
import org.postrider.admin.usage.ReportUsage;
import org.postrider.admin.usage.UnusedReport;
import org.postrider.admin.usage.Usage;
import org.postrider.config.Role;
import org.postrider.console.http.Input;
import org.postrider.model.definition.Kind;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.queue.usage.Execution;
import org.postrider.queue.usage.ExecutionFilter;
import org.postrider.queue.usage.ExecutionSearch;
import org.postrider.queue.usage.StartedBy;
import org.postrider.queue.value.Status;

/** Shows operators how reports are used. What can tell of a report's content is only for those who may see that. */
public final class UsageService {
    private static final List<Status> OUTCOMES = List.of(Status.DONE, Status.FAILED, Status.SKIPPED, Status.CANCELLED);

    private final VisibleCatalog catalog;
    private final Backend backend;
    private final Usage usage;

    /** The orders in which executions are listed. */
    public enum Order {
        NEWEST,
        SLOWEST
    }

    UsageService(VisibleCatalog catalog) {
        catalog.caller().require(Role.OPERATOR);
        this.catalog = catalog;
        backend = catalog.backend();
        usage = new Usage(backend.store());
    }

    public static List<String> outcomes() {
        return OUTCOMES.stream().map(Status::label).toList();
    }

    /** Reads {@code since}, which by default goes as far back as the log is kept. */
    public Period period(Input input) {
        Instant now = backend.now();
        return usage.since(input.orElse(
                "since",
                Arguments.moment(now, backend.zone(catalog.caller())),
                now.minus(backend.configuration().history().keep())));
    }

    public Duration quickPeriod() {
        return usage.quickPeriod();
    }

    public List<ReportUsage> reports(Period period) {
        return usage.reports(period);
    }

    public List<UnusedReport> unused(Period period) {
        return usage.unused(period);
    }

    /** The slowest are one page, which has no next. */
    public ResultPage<ExecutionSearch.Entry> executions(Period period, Input input) {
        var filter = new ExecutionFilter(
                period.since(),
                input.optional("report", typed -> catalog.nameOf(Kind.REPORT, typed.strip())),
                input.optional("user", typed -> catalog.nameOf(Kind.USER, typed.strip())),
                input.optional("startedBy", StartedBy::parse),
                input.optional("status", UsageService::outcome));
        Order order = input.orElse("order", typed -> Words.parse(Order.class, "order", typed), Order.NEWEST);
        int size = ResultPage.size(input);
        Long after = order == Order.NEWEST ? input.optional(ResultPage.CURSOR, Input::id) : null;
        input.end();
        List<ExecutionSearch.Entry> found =
                order == Order.NEWEST ? usage.newest(filter, after, size + 1) : usage.slowest(filter, size);
        return ResultPage.of(found.stream().map(this::disclosed).toList(), size, ExecutionSearch.Entry::id);
    }

    /** Cuts a page out of a list that is worked out whole. Its cursor is the number of items before it. */
    public static <T> ResultPage<T> page(List<T> all, Input input) {
        int size = ResultPage.size(input);
        int before = (int) Math.min(input.orElse(ResultPage.CURSOR, Input::id, 0L), all.size());
        input.end();
        return ResultPage.of(all.subList(before, all.size()), size, last -> before + size);
    }

    private ExecutionSearch.Entry disclosed(ExecutionSearch.Entry entry) {
        Execution.Request request = entry.execution().request();
        return catalog.access().maySeeAs(request.user(), List.of(request.report())) ? entry : entry.withheld();
    }

    private static Status outcome(String typed) {
        return OUTCOMES.stream()
                .filter(it -> it.label().equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> new InvalidValueException(Words.unknown("status", typed, outcomes())));
    }
}
