package org.postrider.reports.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.sql.SQLException;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.postrider.testing.TestTsql;

class SqlServerTypesTest {
    private static final Set<String> NOT_IN_BABELFISH = Set.of("hierarchyid", "geometry", "geography");
    private static final Set<String> FROM_2025 = Set.of("json", "vector(2)");

    @AutoClose
    private static TestTsql tsql;

    @AutoClose
    private static OneSource source;

    @BeforeAll
    static void start() throws SQLException {
        tsql = TestTsql.create();
        source = new OneSource(tsql.url(), TestTsql.USER, TestTsql.PASSWORD, null);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/types/tsql.txt", delimiter = '|', quoteCharacter = '`')
    void eachTypeArrivesAsItself(String type, String literal, String text, Arrival arrival) throws Exception {
        assumeFalse(NOT_IN_BABELFISH.contains(type) && tsql.isBabelfish(), "Babelfish lacks " + type);
        assumeFalse(
                FROM_2025.contains(type)
                        && tsql.sql("SELECT 1 FROM sys.types WHERE name = 'vector'")
                                .isEmpty(),
                "Only SQL Server 2025 and later have " + type);
        tsql.sql(Arrival.table(type, literal));

        arrival.check(source, text);
    }

    @Test
    void aRowversionIsItsEightBytes() throws Exception {
        tsql.sql(
                (tsql.isBabelfish() ? "EXEC sp_babelfish_configure 'escape_hatch_rowversion', 'ignore'" : "SELECT 1"),
                "CREATE TABLE versioned (n int, v rowversion)",
                "INSERT INTO versioned (n) VALUES (1)");

        assertThat(source.csv("SELECT v FROM versioned").get(1)).matches("0x[0-9A-F]{16}");
    }
}
