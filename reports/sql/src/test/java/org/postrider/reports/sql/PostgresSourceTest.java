package org.postrider.reports.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Report;
import org.postrider.testing.TestPostgres;

class PostgresSourceTest {
    @AutoClose
    private static TestPostgres postgres;

    @AutoClose
    private final OneSource source = new OneSource(postgres.url(), TestPostgres.USER, "", null);

    @BeforeAll
    static void start() throws IOException {
        postgres = new TestPostgres();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '00420'::text                                | 00420
            0.00000012::numeric(20,10)                   | 0.0000001200
            9223372036854775807                          | 9223372036854775807
            0.1::real                                    | 0.1
            true                                         | true
            NULL::int                                    | ""
            B'101'                                       | 101
            DATE '2027-01-25'                            | 2027-01-25
            TIMESTAMP '2027-03-28 01:30:00.25'           | 2027-03-28 01:30:00.25
            TIMESTAMPTZ '2027-01-04 08:00+01'            | 2027-01-04 07:00:00+00:00
            'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'::uuid | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11
            ARRAY[1, 2]                                  | "{1,2}"
            '{"a": 1}'::jsonb                            | "{""a"": 1}"
            'infinity'::date                             | infinity
            '-infinity'::timestamptz                     | -infinity
            TIMESTAMPTZ '2027-01-25 23:30+00'::date      | 2027-01-25
            decode('00ff', 'hex')                        | 0x00FF
            """)
    void valuesArriveUndamaged(String value, String cell) throws Exception {
        assertThat(source.csv("SELECT " + value + " AS v")).containsExactly("v", cell);
    }

    @Test
    void parametersAreBoundAndCastsAndOperatorsAreLeftAlone() throws Exception {
        String query =
                "SELECT :name::text AS a, $q$:no$q$ AS b, 2 IN (:ids) AS c, :day + 1 AS d, '{\"k\": 1}'::jsonb ? 'k' AS e";

        assertThat(source.csv(
                        query, Map.of("name", "x' OR '1", "ids", List.of(1L, 2L), "day", LocalDate.of(2027, 1, 31))))
                .containsExactly("a,b,c,d,e", "x' OR '1,:no,true,2027-02-01,true");
    }

    @Test
    void functionsAndProceduresGiveTheirResults() throws Exception {
        postgres.sql(
                "CREATE FUNCTION upto(n bigint) RETURNS TABLE (v bigint) AS 'SELECT generate_series(1, n)' LANGUAGE sql",
                "CREATE PROCEDURE twice(INOUT v bigint) AS 'SELECT v * 2' LANGUAGE sql");

        assertThat(source.csv("SELECT * FROM upto(:n)", Map.of("n", 2L))).containsExactly("v", "1", "2");
        assertThat(source.csv("CALL twice(:n)", Map.of("n", 21L))).containsExactly("v", "42");
    }

    @Test
    void aReportCannotWrite() throws Exception {
        postgres.sql("CREATE TABLE t (v int)");

        source.assertFails(
                OneSource.report("INSERT INTO t VALUES (1) RETURNING v", null), false, "read-only transaction");
        source.assertFails(
                OneSource.report("COMMIT; INSERT INTO t VALUES (1) RETURNING v", null), false, "read-only transaction");
    }

    @Test
    void rowsAreStreamed() {
        var out = new ByteArrayOutputStream();
        Report failsLate = OneSource.report("SELECT 1 / (100000 - generate_series(1, 100000)) AS v", null);

        assertThatThrownBy(() -> source.render(failsLate, Map.of(), Format.DEFAULT, out))
                .hasMessageContaining("division by zero");
        assertThat(out.size()).isGreaterThan(100_000);
    }

    @Test
    void theTimeoutStopsTheQueryInTheDatabaseToo() {
        source.assertFails(OneSource.report("SELECT pg_sleep(600)", Duration.ofMillis(300)), false, "timeout of 300ms");

        await().until(() -> postgres.sql("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'")
                .isEmpty());
    }

    @Test
    void aValueReadsTheSameHoweverOftenItsQueryHasRun() throws Exception {
        for (int run = 0; run < 12; run++) {
            assertThat(source.csv("SELECT TIMETZ '10:00+02' AS v")).containsExactly("v", "10:00:00+02");
        }
    }
}
