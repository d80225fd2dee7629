package org.postrider.reports.rdl.page;

import org.postrider.reports.rdl.layout.Turn;

/** One column of one page, while it is filled. */
final class Surface {
    /** Sums of sizes are not exact. */
    static final double SLACK = 0.05;

    private final double height;
    private boolean hasContent;
    private boolean hasCutOff;
    private Turn own = Turn.NONE;
    private Turn next = Turn.NONE;

    Surface(double height) {
        this.height = height;
    }

    double height() {
        return height;
    }

    boolean hasContent() {
        return hasContent;
    }

    void fill() {
        hasContent = true;
    }

    void cutOff() {
        hasCutOff = true;
    }

    boolean hasCutOff() {
        return hasCutOff;
    }

    /** Something starts here. The first name is the page's, and the last one that of those to come. */
    void start(Turn turn) {
        own = own.and(turn);
        next = turn.name().isEmpty() ? next : new Turn(false, next.resetsNumber(), turn.name());
    }

    void end(Turn turn) {
        next = next.and(turn);
    }

    Turn own() {
        return own;
    }

    Turn next() {
        return next;
    }
}
