package org.postrider.reports.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DriversTest {
    @ParameterizedTest
    @CsvSource({
        "jdbc:oracle:thin:reader/hunter22@db:1521/dw, no installed driver takes jdbc:oracle:thin:db:1521/dw; put its jar",
        "jdbc:postgresql://127.0.0.1:1?password=hunter22, its url is malformed",
        "jdbc:mariadb://reader:hunter22@127.0.0.1:1/dw, Incorrect port value"
    })
    void aUrlThatCannotWorkSaysWhyWithoutItsPassword(String url, String words) {
        try (var source = new OneSource(url, "reader", "", null)) {
            source.assertFails(OneSource.report("SELECT 1", null), false, words);
        }
    }

    @Test
    void aDriverInTheFolderServesItsUrlsBeforeAnIncludedOne() throws Exception {
        try (var source = new OneSource("jdbc:h2:mem:added", "sa", "", Path.of("target/drivers"))) {
            assertThat(source.csv("SELECT 1 + 1 AS V")).containsExactly("V", "2");
        }
        assertThat(new Drivers(Path.of("target/drivers"))
                        .find("jdbc:h2:mem:added")
                        .orElseThrow()
                        .getClass()
                        .getClassLoader()
                        .getName())
                .isEqualTo("drivers");
    }

    @Test
    void sqlServersDriverIsIncluded() throws SQLException {
        assertThat(new Drivers(null).find("jdbc:sqlserver://db.example.com")).isPresent();
    }
}
