package org.postrider.reports.rdl.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.postrider.reports.rdl.layout.Text;

/**
 * Continues content that is wider than its page to the right, on pages of its own. Pages that would be empty are left
 * out.
 */
final class HorizontalPages {
    /** If less than this of a box is beyond the edge, it is padding at most. */
    private static final double OVERHANG = 2;

    private HorizontalPages() {}

    /** Returns the boxes of each slice, and its width. */
    static List<Region> of(List<PlacedBox> marks, double width, double height) {
        List<PlacedBox> leaves =
                marks.stream().filter(HorizontalPages::showsSomething).toList();
        double right = leaves.stream().mapToDouble(PlacedBox::right).max().orElse(0);
        if (right <= width + OVERHANG) {
            return List.of(new Region(0, 0, width + OVERHANG, height, 1, marks));
        }
        double widest = marks.stream()
                .filter(PlacedBox::pinned)
                .mapToDouble(PlacedBox::right)
                .max()
                .orElse(0);
        double pinned = widest <= width / 2 ? widest : 0;
        List<Region> slices = new ArrayList<>();
        for (double left = 0; left < right - OVERHANG; ) {
            double from = left;
            double shift = left == 0 ? 0 : pinned;
            double limit = left + width - shift;
            double cut = leaves.stream()
                    .filter(it -> it.x() < limit
                            && it.right() > limit + PageColumn.SLACK
                            && it.x() > from + (limit - from) / 4
                            && it.width() <= width - pinned)
                    .mapToDouble(PlacedBox::x)
                    .min()
                    .orElse(limit);
            Predicate<PlacedBox> isIn =
                    mark -> mark.right() > from + PageColumn.SLACK && mark.x() < cut - PageColumn.SLACK;
            if (leaves.stream().anyMatch(isIn)) {
                slices.add(new Region(
                        shift,
                        0,
                        cut - from,
                        height,
                        1,
                        marks.stream()
                                .filter(isIn)
                                .map(mark -> mark.moved(-from, 0))
                                .toList()));
            }
            left = cut;
        }
        return slices;
    }

    /** Returns the content that repeats to the left of a slice. */
    static Region pinnedBeside(Region slice, List<PlacedBox> marks) {
        return new Region(
                0,
                0,
                slice.x(),
                slice.height(),
                1,
                slice.x() == 0
                        ? List.of()
                        : marks.stream().filter(PlacedBox::pinned).toList());
    }

    private static boolean showsSomething(PlacedBox mark) {
        return mark.box().isLeaf()
                && !(mark.box() instanceof Text text && text.shown().text().isBlank());
    }
}
