package org.postrider.reports.rdl.parse;

import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.design.Grouping;

/** The innermost groups or regions around an item. Only a cell under a column group has the second. */
record EnclosingGroups(@Nullable Grouping row, @Nullable Grouping column) {
    static final EnclosingGroups BODY = new EnclosingGroups(null, null);

    static EnclosingGroups in(Grouping grouping) {
        return new EnclosingGroups(grouping, null);
    }
}
