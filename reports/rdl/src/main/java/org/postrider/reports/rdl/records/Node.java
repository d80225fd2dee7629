package org.postrider.reports.rdl.records;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.design.SourceLocation;
import org.postrider.reports.rdl.scope.FormattedValue;

/** A part of the data. */
public sealed interface Node {
    /**
     * A text box, or a number of a chart or gauge.
     *
     * @param column the same for all instances of it
     * @param shown null where there is no instance, and it stands only for its name
     * @param isElement whether XML has it as an element, and not as an attribute
     */
    record Value(
            SourceLocation column, String name, @Nullable FormattedValue shown, boolean isElement) implements Node {
        public @Nullable Object value() {
            return shown == null ? null : shown.value();
        }
    }

    /** Something around other nodes. A data region outside any other is a table of its own. */
    record Element(String name, boolean isRegion, List<Node> children) implements Node {}

    /**
     * A group, with its instances.
     *
     * @param absent if it has no instance, what one would hold
     */
    record Repeat(String collection, String name, List<List<Node>> instances, List<Node> absent) implements Node {}
}
