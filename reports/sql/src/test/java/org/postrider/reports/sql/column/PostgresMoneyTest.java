package org.postrider.reports.sql.column;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The texts are what PostgreSQL 15 writes under each lc_monetary, which a test's server seldom has installed. */
class PostgresMoneyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de_DE | -1.234.567,89 €      | 2 | -1234567.89
            de_CH | CHF- 1’234’567.89    | 2 | -1234567.89
            en_HK | (HK$1,234,567.89)    | 2 | -1234567.89
            ja_JP | ￥-1,234,568         | 0 | -1234568
            ar_KW | د.ك. 5.000           | 3 | 5.000
            he_IL | ₪ 1,234,567.89-      | 2 | -1234567.89
            """)
    void moneyIsReadInAnyLocale(String locale, String text, int scale, String amount) {
        assertThat(PostgresTypes.amount(text, scale)).as(locale).isEqualTo(amount);
    }
}
