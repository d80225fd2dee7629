package org.postrider.reports.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.Interval;

class RecordedValuesTest {
    static Stream<Arguments> values() {
        return Stream.of(
                arguments(Column.Type.TEXT, ""),
                arguments(Column.Type.TEXT, "\0FLOAT\0NaN"),
                arguments(Column.Type.BINARY, new byte[] {0, -1, 0}),
                arguments(Column.Type.INTEGER, Long.MIN_VALUE),
                arguments(Column.Type.DECIMAL, new BigDecimal("12.5000")),
                arguments(Column.Type.DECIMAL, Double.NaN),
                arguments(Column.Type.REAL, 0.1),
                arguments(Column.Type.FLOAT, Double.NEGATIVE_INFINITY),
                arguments(Column.Type.BOOLEAN, true),
                arguments(Column.Type.DATE, LocalDate.of(-43, 3, 15)),
                arguments(Column.Type.DATETIME, LocalDateTime.MIN),
                arguments(Column.Type.DATETIME_WITH_OFFSET, OffsetDateTime.parse("2027-01-04T07:00+05:30")),
                arguments(Column.Type.INSTANT, OffsetDateTime.MAX),
                arguments(Column.Type.TIME, new Interval(0, 0, Duration.ofHours(7), "07:00:00.0000000")),
                arguments(Column.Type.DURATION, Interval.of(14, -3, Duration.ofMillis(-1500))),
                arguments(Column.Type.DURATION, "infinity"),
                arguments(Column.Type.GUID, new UUID(-1, 2)));
    }

    @ParameterizedTest
    @MethodSource("values")
    void aValueComesBackAsItWasAlsoFromAVariant(Column.Type type, Object value) throws Exception {
        assertThat(RecordedValues.read(type, RecordedValues.write(type, value))).isEqualTo(value);
        assertThat(RecordedValues.read(Column.Type.VARIANT, RecordedValues.write(Column.Type.VARIANT, value)))
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({
        "TEXT, żółć",
        "INTEGER, -42",
        "DECIMAL, 1.200E-7",
        "FLOAT, NaN",
        "BOOLEAN, true",
        "DATE, 2027-01-04",
        "DATETIME, 2027-01-04T07:00",
        "DATETIME_WITH_OFFSET, 2027-01-04T07:00Z"
    })
    void theFirstReleasesFormIsStillReadAndWritten(Column.Type type, String stored) throws Exception {
        Object value = RecordedValues.read(type, stored.getBytes(UTF_8));

        assertThat(type.holds(value)).isTrue();
        assertThat(RecordedValues.write(type, value)).asString(UTF_8).isEqualTo(stored);
    }

    @Test
    void aTypeFromALaterVersionAsksForAnUpgrade() {
        assertThatThrownBy(() -> RecordedValues.read(Column.Type.VARIANT, "\0VECTOR\0[1]".getBytes(UTF_8)))
                .hasMessage("a newer Postrider stored these rows; upgrade this one");
    }
}
