package org.postrider.reports.rdl.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoublePredicate;
import org.postrider.reports.rdl.layout.Box;
import org.postrider.reports.rdl.layout.Grid;
import org.postrider.reports.rdl.layout.Panel;
import org.postrider.reports.rdl.layout.Text;

/**
 * Places rows one after the other, under their repeated headers. A row breaks only if it must, or if its content may.
 */
final class GridFlow implements Flow {
    /** At least this much of a breakable row must fit under its header. */
    private static final double LEAST_START = 24;

    private final Grid grid;
    private final Set<Grid.Cell> shownSpans = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Map.Entry<Grid.Cell, Flow>> open = new ArrayList<>();
    private int next;
    private int turnedBefore = -1;

    GridFlow(Grid grid) {
        this.grid = grid;
    }

    @Override
    public Step place(Slot slot) {
        boolean hasStarted = next > 0 || !open.isEmpty();
        if (!hasStarted && grid.staysWhole() && slot.defers(grid.height())) {
            return Step.NOTHING;
        }
        var page = new Piece(slot, hasStarted);
        boolean breaks = false;
        while (next < grid.rows().size() && !breaks) {
            State state = page.add(grid.rows().get(next));
            if (state == State.NOTHING || state == State.PART) {
                break;
            }
            breaks = state == State.DONE_AND_BREAKS;
            next++;
        }
        boolean isDone = next == grid.rows().size();
        if (!page.hasRows && !isDone) {
            return Step.NOTHING;
        }
        page.finish();
        if (isDone) {
            slot.surface().end(grid.after());
        }
        return new Step(
                !isDone ? State.PART : breaks || grid.after().breaks() ? State.DONE_AND_BREAKS : State.DONE, page.y);
    }

    private static boolean staysWhole(Grid.Row row) {
        return row.cells().stream().allMatch(cell -> cell.box().staysWhole());
    }

    /** The part of the grid that is on one page. */
    private final class Piece {
        private final Slot slot;
        private final boolean isAtTop;
        private final boolean followsContent;
        private final List<PlacedBox> marks = new ArrayList<>();
        private final List<Grid.Cell> spans = new ArrayList<>();
        private final IdentityHashMap<Grid.Cell, double[]> extents = new IdentityHashMap<>();
        private double y;
        private boolean hasRows;

        Piece(Slot slot, boolean continues) {
            this.slot = slot;
            isAtTop = slot.isFirst() || continues;
            followsContent = slot.surface().hasContent();
            // Headers that take most of the page would leave a row or two on each.
            if (continues && repeatedAbove(grid.rows().get(next)) <= slot.room() / 2) {
                grid.rows()
                        .get(next)
                        .repeats()
                        .forEach(row -> repeat(grid.rows().get(row)));
            }
        }

        State add(Grid.Row row) {
            boolean isFirst = isAtTop && !hasRows;
            if (open.isEmpty()) {
                if (row.before().breaks() && turnedBefore != next && (hasRows || followsContent)) {
                    turnedBefore = next;
                    return State.NOTHING;
                }
                if (!isFirst && belongsOnNextPage(row)) {
                    return State.NOTHING;
                }
                slot.surface().start(row.before());
            }
            Step step = open.isEmpty()
                            && slot.fits(y + row.height())
                            && row.cells().stream().allMatch(cell -> cell.box().isLeaf())
                    ? plain(row)
                    : flowing(row, isFirst);
            if (step.state() != State.NOTHING) {
                advance(row, step.used());
                hasRows = true;
            }
            return step.state();
        }

        void finish() {
            slot.put(grid, grid.width(), y, null);
            for (Grid.Cell span : spans) {
                double[] extent = Objects.requireNonNull(extents.get(span));
                boolean isNew = shownSpans.add(span);
                double height = extent[1] - extent[0];
                if (isNew && span.box().height() > height + 1) {
                    slot.surface().cutOff();
                }
                Box box = isNew || span.box().isLeaf()
                        ? span.box()
                        : Panel.blank(0, 0, span.box().frame());
                add(
                        span,
                        Flow.whole(box, slot.x() + grid.left(span), slot.y() + extent[0], grid.width(span), height),
                        slot.out());
            }
            slot.out().addAll(marks);
        }

        private boolean belongsOnNextPage(Grid.Row row) {
            if (Double.isInfinite(slot.room())) {
                return false;
            }
            double page = slot.surface().height() - repeatedAbove(row);
            boolean startsChain =
                    !hasRows || !grid.rows().get(next - 1).keeping().withNext();
            DoublePredicate moves = height -> !slot.fits(y + height) && height <= page;
            return moves.test(start(row))
                    || moves.test(row.keeping().height())
                    || (startsChain && row.keeping().withNext() && moves.test(chain(page)));
        }

        /** Returns the height of the next row together with the rows that it must stay with, as far as it matters. */
        private double chain(double most) {
            double height = 0;
            int row = next;
            for (;
                    row < grid.rows().size() - 1
                            && grid.rows().get(row).keeping().withNext()
                            && height <= most;
                    row++) {
                height += grid.rows().get(row).height();
            }
            Grid.Row last = grid.rows().get(row);
            return height
                    + (height + last.keeping().height() <= most
                            ? Math.max(last.keeping().height(), start(last))
                            : start(last));
        }

        private double start(Grid.Row row) {
            return row.height() <= LEAST_START
                            || (row.height() <= slot.surface().height() && staysWhole(row))
                    ? row.height()
                    : LEAST_START;
        }

        private double repeatedAbove(Grid.Row row) {
            double height = 0;
            for (int repeated : row.repeats()) {
                height += grid.rows().get(repeated).height();
            }
            return height;
        }

        private Step plain(Grid.Row row) {
            for (Grid.Cell cell : row.cells()) {
                Box box = !hasRows && cell.box() instanceof Text text && text.unhidden() != null
                        ? text.unhidden()
                        : cell.box();
                marks.add(new PlacedBox(
                        slot.x() + grid.left(cell),
                        slot.y() + y,
                        grid.width(cell),
                        row.height(),
                        box,
                        null,
                        cell.column() < grid.pinned()));
            }
            slot.surface().fill();
            return new Step(State.DONE, row.height());
        }

        private Step flowing(Grid.Row row, boolean isFirst) {
            boolean isNew = open.isEmpty();
            if (isNew) {
                row.cells()
                        .forEach(
                                cell -> open.add(Map.entry(cell, Flow.of(cell.box(), grid.width(cell), row.height()))));
            }
            Set<State> states = EnumSet.noneOf(State.class);
            double used = isNew && slot.fits(y + row.height()) && row.cells().size() != 1 ? row.height() : 0;
            for (Iterator<Map.Entry<Grid.Cell, Flow>> cells = open.iterator(); cells.hasNext(); ) {
                Map.Entry<Grid.Cell, Flow> cell = cells.next();
                List<PlacedBox> own = new ArrayList<>();
                Step step = cell.getValue().place(slot.inner(own, grid.left(cell.getKey()), y, isFirst));
                add(cell.getKey(), own, marks);
                states.add(step.state());
                used = Math.max(used, step.used());
                if (step.isDone()) {
                    cells.remove();
                }
            }
            if (states.equals(EnumSet.of(State.NOTHING))) {
                if (isNew) {
                    open.clear();
                }
                return Step.NOTHING;
            }
            return new Step(
                    !open.isEmpty()
                            ? State.PART
                            : states.contains(State.DONE_AND_BREAKS) ? State.DONE_AND_BREAKS : State.DONE,
                    used);
        }

        private void repeat(Grid.Row row) {
            row.cells()
                    .forEach(cell -> add(
                            cell,
                            Flow.whole(
                                    cell.box(),
                                    slot.x() + grid.left(cell),
                                    slot.y() + y,
                                    grid.width(cell),
                                    row.height()),
                            marks));
            advance(row, row.height());
        }

        private void advance(Grid.Row row, double height) {
            for (Grid.Cell span : row.spans()) {
                extents.computeIfAbsent(span, it -> {
                            spans.add(span);
                            return new double[] {y, y};
                        })[1] =
                        y + height;
            }
            y += height;
        }

        private void add(Grid.Cell cell, List<PlacedBox> own, List<PlacedBox> out) {
            own.forEach(mark -> out.add(cell.column() < grid.pinned() ? mark.pin() : mark));
        }
    }
}
