package org.postrider.reports.rdl.design;

import org.jspecify.annotations.Nullable;

/** The page breaks of an item or a group, and what they do to the pages' names and numbers. */
public record Paging(
        Location location,
        @Nullable Formula disabled,
        @Nullable Formula resetsNumber,
        @Nullable Formula pageName) {
    public static final Paging NONE = new Paging(Location.NONE, null, null, null);

    public enum Location {
        NONE,
        START,
        END,
        START_AND_END,
        BETWEEN;

        public boolean atStart() {
            return this == START || this == START_AND_END;
        }

        public boolean atEnd() {
            return this == END || this == START_AND_END;
        }
    }
}
