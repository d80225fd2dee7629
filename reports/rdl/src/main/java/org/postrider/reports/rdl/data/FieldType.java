package org.postrider.reports.rdl.data;

import java.util.Optional;
import org.postrider.reports.rdl.design.DataSet;

/** The kinds of value that a field can have. */
enum FieldType {
    TEXT,
    WHOLE,
    DECIMAL,
    REAL,
    TRUTH,
    TIME,
    TIME_WITH_OFFSET,
    SPAN,
    BYTES;

    /** Goes by the designer's hint, if there is one. */
    static Optional<FieldType> of(DataSet.Field field) {
        return Optional.ofNullable(
                switch (field.typeName()) {
                    case "String", "Guid", "Char" -> TEXT;
                    case "Byte", "SByte", "Int16", "Int32", "Int64", "UInt16", "UInt32", "UInt64" -> WHOLE;
                    case "Decimal" -> DECIMAL;
                    case "Double", "Single" -> REAL;
                    case "Boolean" -> TRUTH;
                    case "DateTime" -> TIME;
                    case "DateTimeOffset" -> TIME_WITH_OFFSET;
                    case "TimeSpan" -> SPAN;
                    case "Byte[]" -> BYTES;
                    default -> null;
                });
    }
}
