package org.postrider.reports.rdl.layout;

import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.scope.FormattedValue;

/**
 * A text box.
 *
 * @param shown its value if it is one run, and else its text
 * @param unhidden for a value that is left out as a duplicate, what shows if it comes first on a page
 * @param scale of its fonts' sizes; below 1 where it needs that to fit
 */
public record Text(
        String name,
        double width,
        double height,
        ComputedStyle look,
        List<Paragraph> paragraphs,
        FormattedValue shown,
        double scale,
        @Nullable Text unhidden)
        implements Box {
    /** Has at least one run, which gives an empty one its height. */
    public record Paragraph(List<Run> runs, Setting setting) {}

    public record Run(String text, Pen pen) {}

    /**
     * A paragraph's place in its box.
     *
     * @param hanging indents its first line or, if negative, the others
     */
    public record Setting(
            Align align,
            double left,
            double right,
            double hanging,
            double before,
            double after,
            Listing listing,
            int level) {
        private static final double EACH_LEVEL = 18;

        public double indent() {
            return left + EACH_LEVEL * Math.max(level, listing == Listing.NONE ? 0 : 1);
        }
    }

    public enum Align {
        BY_TYPE,
        LEFT,
        CENTER,
        RIGHT
    }

    public enum Listing {
        NONE,
        BULLETED,
        NUMBERED
    }

    @Override
    public Frame frame() {
        return look.frame();
    }

    /** Never returns {@code BY_TYPE}, which is resolved here: numbers and times stand on the right. */
    public Align align(Paragraph paragraph) {
        Align own = paragraph.setting().align();
        return own != Align.BY_TYPE
                ? own
                : shown.value() instanceof Number || shown.value() instanceof Temporal ? Align.RIGHT : Align.LEFT;
    }

    /** Returns each paragraph's bullet or number, or an empty text if it has none. */
    public List<String> markers() {
        int[] counts = new int[10];
        List<String> markers = new ArrayList<>();
        for (Paragraph paragraph : paragraphs) {
            Setting setting = paragraph.setting();
            int level = Math.max(0, setting.level());
            Arrays.fill(counts, setting.listing() == Listing.NUMBERED ? level + 1 : level, counts.length, 0);
            markers.add(
                    switch (setting.listing()) {
                        case NONE -> "";
                        case BULLETED -> "•";
                        case NUMBERED -> ++counts[level] + ".";
                    });
        }
        return markers;
    }

    /** Returns the text with a line for each paragraph. */
    public String plain() {
        if (paragraphs.size() == 1
                && paragraphs.get(0).runs().size() == 1
                && paragraphs.get(0).setting().listing() == Listing.NONE) {
            return paragraphs.get(0).runs().get(0).text();
        }
        List<String> markers = markers();
        return IntStream.range(0, paragraphs.size())
                .mapToObj(i -> (markers.get(i).isEmpty() ? "" : markers.get(i) + " ")
                        + paragraphs.get(i).runs().stream().map(Run::text).collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }

    Text sized(double newHeight, double newScale) {
        return new Text(name, width, newHeight, look, paragraphs, shown, newScale, null);
    }
}
