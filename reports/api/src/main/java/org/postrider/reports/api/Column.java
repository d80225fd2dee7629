package org.postrider.reports.api;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;

/**
 * A column of a result.
 *
 * @param name as the query labels it; two columns can share one
 */
public record Column(String name, Type type) {
    /** Recorded rows name these constants, so none may be renamed. */
    public enum Type {
        /** A {@link String}; also whatever fits no other type, in the database's own spelling. */
        TEXT,
        /** A {@link Long}. */
        INTEGER,
        /** A {@link BigDecimal} with the column's scale; also integers that can exceed a long. */
        DECIMAL,
        /** A {@link Double}. */
        FLOAT,
        /** A {@link Boolean}. */
        BOOLEAN,
        /** A {@link LocalDate}. */
        DATE,
        /** A {@link LocalDateTime}. */
        DATETIME,
        /** An {@link OffsetDateTime}. */
        DATETIME_WITH_OFFSET,
        /** A {@code byte[]}. */
        BINARY
    }
}
