package org.postrider.reports.sql;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.postrider.testing.TestMySql;

@Tag("long")
class MySqlTypesTest {
    @AutoClose
    private static TestMySql mysql;

    @AutoClose
    private static OneSource ownDriver;

    @AutoClose
    private static OneSource otherDriver;

    @BeforeAll
    static void start() {
        mysql = TestMySql.create();
        ownDriver = new OneSource(mysql.url(), TestMySql.USER, TestMySql.PASSWORD, null);
        otherDriver = new OneSource(
                mysql.url().replace("jdbc:mysql:", "jdbc:mariadb:") + "?allowPublicKeyRetrieval=true",
                TestMySql.USER,
                TestMySql.PASSWORD,
                null);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/types/mysql.txt", delimiter = '|', quoteCharacter = '`')
    void eachTypeArrivesAsItself(String type, String literal, String text, Arrival arrival) throws Exception {
        mysql.sql(Arrival.table(type, literal));

        arrival.check(ownDriver, text);
        arrival.check(otherDriver, text);
    }
}
