package org.postrider.reports.rdl.parse;

import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.design.Grouping;

/** The innermost groups or regions around an item. Only a cell under a column group has the second. */
record Nest(@Nullable Grouping row, @Nullable Grouping column) {
    static final Nest BODY = new Nest(null, null);

    static Nest in(Grouping grouping) {
        return new Nest(grouping, null);
    }
}
