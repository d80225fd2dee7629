package org.postrider.reports.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class DriversTest {
    @Test
    void aUrlThatNoDriverTakesSaysWhereToPutOne() {
        try (var source = new OneSource("jdbc:oracle:thin:reader/hunter22@db", "reader", "hunter22", null)) {
            source.assertFails(OneSource.report("SELECT 1", null), false, "driversDir");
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
