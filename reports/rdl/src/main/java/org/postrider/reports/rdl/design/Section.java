package org.postrider.reports.rdl.design;

/** A body and the pages that it flows over. */
public record Section(Rectangle body, Sheet sheet, Band header, Band footer) {
    /** The paper, and its margins and columns. */
    public record Sheet(
            double width,
            double height,
            double left,
            double top,
            double right,
            double bottom,
            int columns,
            double columnSpacing,
            Settings style) {
        public double innerWidth() {
            return width - left - right;
        }

        public double columnWidth() {
            return (innerWidth() - columnSpacing * (columns - 1)) / columns;
        }
    }

    /** A page header or footer. Its height is 0 if the report has none. */
    public record Band(Rectangle content, boolean onFirstPage, boolean onLastPage) {
        public double height() {
            return content.common().height();
        }
    }

    public double bodyHeight() {
        return sheet.height() - sheet.top() - sheet.bottom() - header.height() - footer.height();
    }
}
