package org.postrider.reports.rdl.layout;

import java.util.List;

/** A panel holds boxes at fixed positions. */
public record Panel(double width, double height, Frame frame, List<Child> children, boolean staysWhole) implements Box {
    /**
     * Children are in the order of the design, from the top down.
     *
     * @param above the earlier ones that push it down
     */
    public record Child(double x, double y, Box box, List<Integer> above, int zIndex) {
        public double bottom() {
            return y + box.height();
        }
    }

    public static Panel blank(double width, double height, Frame frame) {
        return new Panel(width, height, frame, List.of(), true);
    }
}
