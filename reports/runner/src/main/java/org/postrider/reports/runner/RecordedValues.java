package org.postrider.reports.runner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.UUID;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.Interval;
import org.postrider.reports.api.ReportException;

/**
 * The stored form of a value. It is the value's own text, which is exact and, unlike serialisation, stays readable. A
 * value that its column's type cannot hold starts with the name of its own type between two NULs. No number or date
 * starts so, and therefore a version that does not know this form fails instead of misreading it.
 */
final class RecordedValues {
    private static final char MARK = '\0';

    private RecordedValues() {}

    static byte[] write(Column.Type type, Object value) {
        byte[] bytes = value instanceof byte[] raw ? raw : text(value).getBytes(UTF_8);
        if (type.holds(value)) {
            return bytes;
        }
        byte[] own = (MARK + Column.Type.of(value).name() + MARK).getBytes(UTF_8);
        return ByteBuffer.allocate(own.length + bytes.length)
                .put(own)
                .put(bytes)
                .array();
    }

    static Object read(Column.Type type, byte[] bytes) throws ReportException {
        if (type != Column.Type.TEXT && type != Column.Type.BINARY && bytes[0] == MARK) {
            String marked = new String(bytes, ISO_8859_1);
            int end = marked.indexOf(MARK, 1);
            return read(type(marked.substring(1, end)), Arrays.copyOfRange(bytes, end + 1, bytes.length));
        }
        String text = type == Column.Type.BINARY ? "" : new String(bytes, UTF_8);
        return switch (type) {
            case TEXT, VARIANT -> text;
            case INTEGER -> Long.valueOf(text);
            case DECIMAL -> new BigDecimal(text);
            case FLOAT, REAL -> Double.valueOf(text);
            case BOOLEAN -> Boolean.valueOf(text);
            case DATE -> LocalDate.parse(text);
            case DATETIME -> LocalDateTime.parse(text);
            case DATETIME_WITH_OFFSET, INSTANT -> OffsetDateTime.parse(text);
            case BINARY -> bytes;
            case DURATION, TIME -> interval(text.split(" ", 4));
            case GUID -> UUID.fromString(text);
        };
    }

    static Column.Type type(String name) throws ReportException {
        try {
            return Column.Type.valueOf(name);
        } catch (IllegalArgumentException e) {
            throw ReportException.permanent(RecordedRows.TOO_NEW, e);
        }
    }

    private static String text(Object value) {
        return value instanceof Interval it
                ? it.months() + " " + it.days() + " " + it.time() + " " + it.text()
                : value.toString();
    }

    private static Interval interval(String[] parts) {
        return new Interval(Long.parseLong(parts[0]), Long.parseLong(parts[1]), Duration.parse(parts[2]), parts[3]);
    }
}
