package org.postrider.reports.sql.column;

import java.sql.Date;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.TimeZone;
import microsoft.sql.DateTimeOffset;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Interval;

/** Reads a sql_variant as the type that it holds. */
final class Variants {
    private Variants() {}

    /** The driver gives dates only in a calendar's zone. They are read again in UTC, which skips no hour. */
    static @Nullable Object read(ResultSet result, int column) throws SQLException {
        Object value = result.getObject(column);
        if (value instanceof Timestamp) {
            Timestamp time = result.getTimestamp(column, utc());
            return day(time.getTime()).atTime(clock(time.getTime()).withNano(time.getNanos()));
        }
        if (value instanceof Date) {
            return day(result.getDate(column, utc()).getTime());
        }
        if (value instanceof Time) {
            return Interval.of(
                    0,
                    0,
                    Duration.ofNanos(
                            clock(result.getTime(column, utc()).getTime()).toNanoOfDay()));
        }
        if (value instanceof DateTimeOffset time) {
            return time.getOffsetDateTime();
        }
        if (value instanceof Float single) {
            return JdbcColumn.widened(single);
        }
        return value instanceof Integer || value instanceof Short ? (Object) ((Number) value).longValue() : value;
    }

    /** The driver counts days before 1582 by the Julian calendar, so they are read back by the same. */
    private static LocalDate day(long millis) {
        Calendar calendar = utc();
        calendar.setTimeInMillis(millis);
        return LocalDate.of(
                calendar.get(Calendar.YEAR), calendar.get(Calendar.MONTH) + 1, calendar.get(Calendar.DAY_OF_MONTH));
    }

    private static LocalTime clock(long millis) {
        return LocalTime.MIDNIGHT.plus(Duration.ofMillis(millis));
    }

    private static Calendar utc() {
        return new GregorianCalendar(TimeZone.getTimeZone("UTC"));
    }
}
