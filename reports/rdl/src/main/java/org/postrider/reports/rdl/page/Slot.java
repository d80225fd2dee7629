package org.postrider.reports.rdl.page;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.layout.Box;
import org.postrider.reports.rdl.layout.Frame;

/**
 * Where a box, or the rest of it, is to go.
 *
 * @param room what is left of the page
 * @param isFirst whether nothing is above it, so that the next page would be no better and some of it must be placed
 */
record Slot(Surface surface, List<Mark> out, double x, double y, double room, boolean isFirst) {
    Slot inner(List<Mark> marks, double across, double down, boolean first) {
        return new Slot(surface, marks, x + across, y + down, room - down, first);
    }

    boolean fits(double height) {
        return height <= room + Surface.SLACK;
    }

    /** Whether something that should stay whole is better off on the next page. */
    boolean defers(double height) {
        return !isFirst && !fits(height) && height <= surface.height() + Surface.SLACK;
    }

    void put(Box box, double width, double height, Mark.@Nullable Part part) {
        if (box.isLeaf()) {
            surface.fill();
        }
        if (box.isLeaf() || !box.frame().equals(Frame.NONE)) {
            out.add(new Mark(x, y, width, height, box, part, false));
        }
    }
}
