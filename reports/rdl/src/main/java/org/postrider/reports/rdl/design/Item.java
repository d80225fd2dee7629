package org.postrider.reports.rdl.design;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something on the page. */
public sealed interface Item
        permits TextBox, Rectangle, Tablix, Chart, GaugePanel, Item.Line, Item.Image, Item.Subreport, Item.Unsupported {
    Common common();

    /** What every item has. In a cell, the cell's position and size count instead. */
    record Common(
            String name,
            SourceLocation place,
            double left,
            double top,
            double width,
            double height,
            int zIndex,
            Settings style,
            Visibility visibility,
            Paging paging,
            boolean keepTogether,
            DataElement data) {
        public double bottom() {
            return top + height;
        }

        public double right() {
            return left + width;
        }
    }

    /** Across its box, downwards or, if it rises, upwards. */
    record Line(Common common, boolean rises) implements Item {}

    /** Its settings are Source, Value and Sizing. */
    record Image(Common common, Settings settings) implements Item {}

    record Subreport(
            Common common,
            String file,
            Map<String, Formula> parameters,
            @Nullable Formula noRowsMessage) implements Item {}

    record Unsupported(Common common, String reason) implements Item {}
}
