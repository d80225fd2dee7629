package org.postrider.compare;

import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;

/**
 * A value that differs, or a whole row that has no partner on the other side. Rows count from 1.
 *
 * @param column null for a whole row
 * @param rowHere null, like {@code here}, for a row that only the server has
 * @param rowOnServer null, like {@code onServer}, for a row that is only here
 */
public record Difference(
        @Nullable String column,
        @Nullable Integer rowHere,
        @Nullable Integer rowOnServer,
        @Nullable String here,
        @Nullable String onServer) {
    private static final int LONGEST = 200;

    /** Long values are cut around the first character in which they differ. */
    static Difference ofValue(String column, int rowHere, int rowOnServer, String here, String onServer) {
        int common = 0;
        while (common < Math.min(here.length(), onServer.length()) && here.charAt(common) == onServer.charAt(common)) {
            common++;
        }
        int start = common < LONGEST - 20 ? 0 : here.offsetByCodePoints(common, -20);
        String lead = start == 0 ? "" : "…";
        return new Difference(
                column,
                rowHere,
                rowOnServer,
                lead + Words.cut(here.substring(start), LONGEST),
                lead + Words.cut(onServer.substring(start), LONGEST));
    }

    static Difference onlyHere(int row, String values) {
        return new Difference(null, row, null, Words.cut(values, LONGEST), null);
    }

    static Difference onlyOnServer(int row, String values) {
        return new Difference(null, null, row, null, Words.cut(values, LONGEST));
    }

    /** Says where it is, and gives the values. */
    public String describe() {
        if (here == null || onServer == null) {
            return here == null ? "row " + rowOnServer + " is only on the server" : "row " + rowHere + " is only here";
        }
        return "row " + rowHere + ", " + column + ": " + Words.quote(here) + " here, " + Words.quote(onServer)
                + " on the server";
    }
}
