package org.postrider.reports.rdl.layout;

import org.postrider.reports.rdl.design.Paging;
import org.postrider.reports.rdl.scope.Context;
import org.postrider.reports.rdl.scope.Options;

/**
 * What happens to the pages at some point.
 *
 * @param name for this page and those that follow; empty to keep the one they have
 */
public record Turn(boolean breaks, boolean resetsNumber, String name) {
    public static final Turn NONE = new Turn(false, false, "");

    /** Before an item or a group's instance. */
    static Turn before(Paging paging, boolean isFirst, Context context) {
        Object name = paging.pageName() == null ? null : Options.value(paging.pageName(), context);
        boolean breaks = paging.location().atStart() || (paging.location() == Paging.Location.BETWEEN && !isFirst);
        return of(breaks, paging, context)
                .and(
                        name == null
                                ? NONE
                                : new Turn(false, false, context.convert().text(name)));
    }

    static Turn after(Paging paging, Context context) {
        return of(paging.location().atEnd(), paging, context);
    }

    /** Both at once. This one's name comes first. */
    public Turn and(Turn other) {
        return other.equals(NONE)
                ? this
                : new Turn(
                        breaks || other.breaks, resetsNumber || other.resetsNumber, name.isEmpty() ? other.name : name);
    }

    private static Turn of(boolean breaks, Paging paging, Context context) {
        return breaks && !context.holds(paging.disabled())
                ? new Turn(true, context.holds(paging.resetsNumber()), "")
                : NONE;
    }
}
