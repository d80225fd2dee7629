package org.postrider.reports.sql;

import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.postrider.testing.TestMariaDb;

@Tag("long")
class MariaDbTypesTest {
    @AutoClose
    private static TestMariaDb mariadb;

    @AutoClose
    private static OneSource ownDriver;

    @AutoClose
    private static OneSource otherDriver;

    @BeforeAll
    static void start() throws IOException {
        mariadb = new TestMariaDb();
        ownDriver = new OneSource(mariadb.url(), TestMariaDb.USER, TestMariaDb.PASSWORD, null);
        otherDriver = new OneSource(
                mariadb.url().replace("jdbc:mariadb:", "jdbc:mysql:"), TestMariaDb.USER, TestMariaDb.PASSWORD, null);
    }

    @ParameterizedTest
    @CsvFileSource(
            resources = {"/types/mysql.txt", "/types/mariadb.txt"},
            delimiter = '|',
            quoteCharacter = '`')
    void eachTypeArrivesAsItself(String type, String literal, String text, Arrival arrival) throws Exception {
        mariadb.sql(Arrival.table(type, literal));

        arrival.check(ownDriver, text);
        arrival.check(otherDriver, text);
    }
}
