package org.postrider.reports.api;

import java.io.Serializable;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A column of a result.
 *
 * @param name as the query labels it; two columns can share one
 */
public record Column(String name, Type type) implements Serializable {
    /**
     * Each type names the class of its values. A value that this class cannot hold has the class of another type, as a
     * decimal's NaN is a {@link Double}. Recorded rows name these constants, so none may be renamed.
     */
    public enum Type {
        /** This is also the type of whatever fits no other, in the database's own spelling. */
        TEXT(String.class),
        INTEGER(Long.class),
        /** Values have the column's scale. Integers that can exceed a long have this type too. */
        DECIMAL(BigDecimal.class),
        FLOAT(Double.class),
        BOOLEAN(Boolean.class),
        /** The infinite dates of this type and those below are the class's MAX and MIN. */
        DATE(LocalDate.class),
        DATETIME(LocalDateTime.class),
        /** Each value has an offset of its own, which is kept. */
        DATETIME_WITH_OFFSET(OffsetDateTime.class),
        BINARY(byte[].class),
        /** Values have single precision, and are widened through their digits so that 0.1 stays 0.1. */
        REAL(Double.class),
        /** Values have no offset of their own. They come in UTC, and people see them in the run's zone. */
        INSTANT(OffsetDateTime.class),
        DURATION(Interval.class),
        TIME(Interval.class),
        GUID(UUID.class),
        /** Each value has a type of its own. */
        VARIANT(Void.class);

        private final Class<?> values;

        Type(Class<?> values) {
            this.values = values;
        }

        /** Returns the first type that holds a value. */
        public static Type of(Object value) {
            return Stream.of(values())
                    .filter(type -> type.holds(value))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("no column holds a " + value.getClass()));
        }

        public boolean holds(Object value) {
            return values.isInstance(value);
        }
    }
}
