package org.postrider.reports.rdl.design;

import java.util.List;

/** A condition that rows or a group's instances must meet. */
public record Filter(Formula subject, Test test, List<Formula> values) {
    public enum Test {
        EQUAL,
        LIKE,
        NOT_EQUAL,
        GREATER_THAN,
        GREATER_THAN_OR_EQUAL,
        LESS_THAN,
        LESS_THAN_OR_EQUAL,
        TOP_N,
        BOTTOM_N,
        TOP_PERCENT,
        BOTTOM_PERCENT,
        IN,
        BETWEEN
    }
}
