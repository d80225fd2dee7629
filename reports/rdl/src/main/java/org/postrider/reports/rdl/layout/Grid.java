package org.postrider.reports.rdl.layout;

import java.util.List;

/**
 * A tablix, with a row and a column for each instance.
 *
 * @param edges of its columns, from 0 to its width
 * @param pinned how many of its first columns repeat where it goes on to the right
 */
public record Grid(
        List<Double> edges,
        double height,
        Frame frame,
        List<Row> rows,
        int pinned,
        boolean rightToLeft,
        boolean staysWhole,
        PageBreak after)
        implements Box {
    /**
     * A row holds the cells that begin in it.
     *
     * @param spans the cells that it shares with other rows; each is the same object in all of them
     * @param repeats the rows that print above it if it starts a page
     */
    public record Row(
            double height,
            List<Cell> cells,
            List<Cell> spans,
            List<Integer> repeats,
            Keeping keeping,
            PageBreak before) {}

    /**
     * Says what must stay on the same page as a row.
     *
     * @param height of the group that it starts, if that is to stay together
     */
    public record Keeping(boolean withNext, double height) {
        static final Keeping FREE = new Keeping(false, 0);
    }

    public record Cell(int column, int columns, Box box) {}

    @Override
    public double width() {
        return edges.get(edges.size() - 1);
    }

    public double left(Cell cell) {
        return rightToLeft ? width() - edges.get(cell.column() + cell.columns()) : edges.get(cell.column());
    }

    public double width(Cell cell) {
        return edges.get(cell.column() + cell.columns()) - edges.get(cell.column());
    }
}
