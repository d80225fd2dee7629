package org.postrider.model.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BusinessDaysTest {
    @ParameterizedTest
    @CsvSource({
        "GB, ENG, 2027-12-27, false", "GB, ENG, 2027-12-28, false", "GB, ENG, 2027-08-30, false",
                "GB, ENG, 2027-05-03, false",
        "gb, GB-SCT, 2027-08-30, true", "GB, SCT, 2027-08-02, false", "US, , 2027-11-25, false",
                "US, , 2027-12-31, false",
        "US, , 2027-07-05, false", "DE, BY, 2027-01-06, false", "DE, , 2027-01-06, true", "NO, , 2027-05-17, false"
    })
    void publicHolidaysFollowCountryAndRegion(String country, String region, LocalDate day, boolean worked) {
        assertThat(of(country, region).isBusinessDay(day)).isEqualTo(worked);
    }

    @Test
    void ownHolidaysAndWeekendsCount() {
        var days = new BusinessDays(
                null, null, Set.of(LocalDate.of(2027, 1, 7)), Set.of(DayOfWeek.FRIDAY, DayOfWeek.SATURDAY));
        assertThat(days.plus(LocalDate.of(2027, 1, 10), -1)).isEqualTo("2027-01-06");
    }

    @Test
    void anUnknownPlaceIsRefusedWithTheCure() {
        assertThatThrownBy(() -> of("UK", null)).hasMessageEndingWith("try GB");
        assertThatThrownBy(() -> of("GB", "England")).hasMessageContaining("ENG, ");
    }

    private static BusinessDays of(String country, String region) {
        return new BusinessDays(country, region, Set.of(), BusinessDays.MONDAY_TO_FRIDAY.weekend());
    }
}
