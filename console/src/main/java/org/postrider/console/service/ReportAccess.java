package org.postrider.console.service;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postrider.config.Role;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.reports.api.Prompt;
import org.postrider.reports.runner.Permission;
import org.postrider.schema.value.StoredCatalog;

/** Decides what one caller may get out of reports: whose rows they may see, and which parameters they may set. */
public final class ReportAccess {
    private final VisibleCatalog catalog;
    private final StoredCatalog stored;
    private final Caller caller;

    ReportAccess(VisibleCatalog catalog) {
        this.catalog = catalog;
        stored = catalog.stored();
        caller = catalog.caller();
    }

    /** Tells whether the caller may see what some reports show to a user. Null stands for anybody else. */
    public boolean maySeeAs(@Nullable String owner, List<String> reports) {
        return reports.stream().allMatch(caller.name().equals(owner) ? catalog::mayView : this::mayViewAnybodys);
    }

    /**
     * Tells whether the caller may also see what a report shows to others. If that depends on who asks, only an admin
     * may.
     */
    boolean mayViewAnybodys(String report) {
        return caller.is(Role.ADMIN)
                || (catalog.mayView(report) && !catalog.backend().engines().isPersonal(stored.report(report)));
    }

    void checkViews(List<String> reports) {
        reports.stream().filter(report -> !catalog.mayView(report)).findFirst().ifPresent(report -> {
            throw Refusal.forbidden(caller.name() + " is not among the viewers of " + new Key(Kind.REPORT, report)
                    + "; ask an admin to be added to them");
        });
        reports.forEach(name ->
                stored.findReadable(new Key(Kind.REPORT, name)).ifPresent(it -> checkViewsSubreports((Report) it)));
    }

    /** A subreport is packed with its report. If it is also a report of its own, that one's viewers hold there too. */
    void checkViewsSubreports(Report report) {
        new RelatedReports(stored, report)
                .findSubreportWithout(it -> catalog.mayView(it.name()))
                .ifPresent(file -> {
                    throw Refusal.forbidden(report.key() + " contains the subreport " + file
                            + ", which is also a report of its own, and " + caller.name()
                            + " is not among that one's viewers; ask an admin to be added to them");
                });
    }

    /** Says so if one of a subscription's reports is no longer there for the caller, who then cannot change it. */
    public Optional<String> lostReport(Subscription subscription) {
        return subscription.reports().stream()
                .map(name -> new Key(Kind.REPORT, name))
                .filter(key -> stored.findReadable(key).isPresent()
                        && catalog.findReadable(key).isEmpty())
                .findFirst()
                .map(key -> "you may no longer view " + key + ", so this subscription is denied and cannot be changed;"
                        + " ask an admin to be added to the report's viewers, or delete the subscription");
    }

    /** An admin may view every report, but their subscriptions run only if they are among its viewers. */
    public boolean mayOwnSubscriptionTo(Report report) {
        return Permission.mayView(stored, caller.user(), report);
    }

    void checkMaySeeAs(@Nullable String owner, List<String> reports) {
        if (!maySeeAs(owner, reports)) {
            throw belongsTo(String.valueOf(owner));
        }
    }

    void checkMaySet(Collection<String> parameters, List<String> reports) {
        if (parameters.isEmpty() || caller.is(Role.ADMIN)) {
            return;
        }
        reports.stream()
                .flatMap(report -> catalog.backend().engines().prompts(stored.report(report)).stream())
                .filter(it -> it.use() == Prompt.Use.INTERNAL
                        && parameters.contains(it.parameter().name()))
                .findFirst()
                .ifPresent(it -> {
                    throw Refusal.forbidden("parameter " + it.parameter().name()
                            + " is internal to its report, so only an admin can set it; leave it out");
                });
    }

    static Refusal belongsTo(String owner) {
        return Refusal.forbidden("what this report shows depends on who asks, and this is " + owner + "'s");
    }
}
