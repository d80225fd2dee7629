package org.postrider.model.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedValuesTest {
    @ParameterizedTest
    @CsvSource({"200ms, 200ms", "90, 1m30s", "1H 30M, 1h30m", "30d, 30d", "0, 0s"})
    void durationsAreReadAndWrittenBack(String typed, String written) {
        assertThat(Durations.format(Durations.parse(typed))).isEqualTo(written);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1s", "1.5h", "10 minutes", "999999999999d"})
    void otherDurationsAreRefused(String typed) {
        assertThatThrownBy(() -> Durations.parse(typed)).isInstanceOf(InvalidValueException.class);
    }

    @ParameterizedTest
    @CsvSource({"100MB, 100000000", "1.5 kib, 1536", "12, 12"})
    void sizesCountInThousandsOrPowersOfTwo(String typed, long bytes) {
        assertThat(Sizes.parse(typed)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2027-01-31T06:00Z",
                "2027-01-31T07:00",
                "2027-01-31T07:00:00+0100",
                "2027-01-31 07:00:00+01",
                "2027-01-31 00:30:00.0000000 -05:30"
            })
    void aMomentIsReadAsShellsAndDatabasesWriteIt(String typed) {
        assertThat(Times.instant(typed, ZoneId.of("Europe/Paris"))).isEqualTo("2027-01-31T06:00:00Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"31/01/2027", "2027-01-31+01", "2027-01-31 +01", "2027-01-31T07:00+1", "2027-02-30"})
    void otherMomentsAreRefused(String typed) {
        assertThatThrownBy(() -> Times.instant(typed, ZoneId.of("UTC"))).hasMessageContaining("is not a time");
    }

    @Test
    void theNearestWordIsOfferedOrElseAllOfAFew() {
        assertThat(Suggestions.hint("ownre", List.of("report", "owner"))).isEqualTo("; try owner");
        assertThat(Suggestions.hint("colour", List.of("report", "owner"))).isEqualTo("; use one of report, owner");
    }
}
