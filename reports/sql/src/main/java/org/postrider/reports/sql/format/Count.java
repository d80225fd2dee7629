package org.postrider.reports.sql.format;

/** The total {@code count}. It is not of its column's kind, so the column's format does not apply to it. */
record Count(long values) {
    @Override
    public String toString() {
        return Long.toString(values);
    }
}
