package org.postrider.reports.rdl.layout;

import org.postrider.reports.rdl.design.Paging;
import org.postrider.reports.rdl.scope.EvaluationContext;
import org.postrider.reports.rdl.scope.Options;

/**
 * Says whether a new page starts at some point, and how the pages' names and numbers change there.
 *
 * @param name for this page and those that follow; empty to keep the one they have
 */
public record PageBreak(boolean breaks, boolean resetsNumber, String name) {
    public static final PageBreak NONE = new PageBreak(false, false, "");

    /** Returns the break before an item or a group's instance. */
    static PageBreak before(Paging paging, boolean isFirst, EvaluationContext context) {
        Object name = paging.pageName() == null ? null : Options.value(paging.pageName(), context);
        boolean breaks = paging.location().atStart() || (paging.location() == Paging.Location.BETWEEN && !isFirst);
        return of(breaks, paging, context)
                .and(
                        name == null
                                ? NONE
                                : new PageBreak(false, false, context.convert().text(name)));
    }

    static PageBreak after(Paging paging, EvaluationContext context) {
        return of(paging.location().atEnd(), paging, context);
    }

    /** Combines two breaks. This one's name takes precedence. */
    public PageBreak and(PageBreak other) {
        return other.equals(NONE)
                ? this
                : new PageBreak(
                        breaks || other.breaks, resetsNumber || other.resetsNumber, name.isEmpty() ? other.name : name);
    }

    private static PageBreak of(boolean breaks, Paging paging, EvaluationContext context) {
        return breaks && !context.holds(paging.disabled())
                ? new PageBreak(true, context.holds(paging.resetsNumber()), "")
                : NONE;
    }
}
