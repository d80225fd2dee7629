package org.postrider.reports.sql.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.testing.Fuzz;

class EffectsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SQL_SERVER | DELETE stage; INSERT stage VALUES (1)                                    | stage
            SQL_SERVER | set nocount on update [dbo].[Sent Mail] set sent = 1                     | dbo.Sent Mail
            SQL_SERVER | DELETE TOP (10) FROM erp..log OUTPUT deleted.id INTO gone                | erp..log gone
            SQL_SERVER | UPDATE o SET sent = 1 FROM dbo.orders AS o JOIN #mine m ON m.id = o.id   | dbo.orders
            SQL_SERVER | WITH c (n) AS (SELECT n FROM orders) DELETE FROM c                       | orders
            SQL_SERVER | SELECT * INTO copy FROM #t; TRUNCATE TABLE old                           | copy old
            SQL_SERVER | MERGE t USING s ON 1 = 1 WHEN MATCHED THEN UPDATE SET v = 1 WHEN NOT MATCHED THEN INSERT (v) VALUES (1); | t
            SQL_SERVER | DROP TABLE IF EXISTS old; CREATE UNIQUE INDEX i ON new (v)               | old new
            SQL_SERVER | UPDATE log SET v = 1 SELECT v FROM #log log                              | log
            SQL_SERVER | UPDATE t SET v = 1 FROM #w t; UPDATE t SET v = 1 FROM orders t           | orders
            MYSQL      | IF n > 0 THEN INSERT IGNORE INTO `log` VALUES (1); END IF                | log
            MYSQL      | REPLACE INTO t VALUES (1)                                                | t
            MYSQL      | INSERT INTO t VALUES (1) ON DUPLICATE KEY UPDATE v = 2                   | t
            POSTGRESQL | WITH gone AS (DELETE FROM ONLY t RETURNING *) SELECT * FROM gone         | t
            """)
    void aLastingWriteIsNamed(Lexer lexer, String sql, String tables) {
        assertThat(String.join(" ", effects(lexer, sql).lasting())).isEqualTo(tables);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SQL_SERVER | SELECT 'DELETE t', [update], t.[insert], call /* /* */ DROP TABLE t */ FROM t -- EXEC p
            SQL_SERVER | SELECT * INTO #t FROM a; CREATE CLUSTERED INDEX i ON #t (v); ALTER TABLE #t DROP COLUMN w; DROP TABLE #t
            SQL_SERVER | DECLARE @t TABLE (v int); INSERT INTO @t VALUES (1); UPDATE x SET v = 2 FROM @t x JOIN real r ON 1 = 1
            SQL_SERVER | WITH c AS (SELECT * FROM #t) DELETE c; IF OBJECT_ID('tempdb..#t') > 0 DROP TABLE tempdb..#t
            SQL_SERVER | SELECT REPLACE(a, 'x', 'y') FROM a INNER MERGE JOIN b ON 1 = 1 OPTION (MERGE UNION)
            SQL_SERVER | ;WITH c AS (SELECT 1 AS v) SELECT v FROM c; FETCH NEXT FROM k INTO @a, @b
            SQL_SERVER | SELECT a AS replace INTO #w FROM c t; UPDATE t SET v = (SELECT 1 FROM c) FROM c o, #w t
            SQL_SERVER | DELETE x FROM (SELECT (SELECT 1 FROM c) AS n FROM #w) x; WITH k AS (SELECT * FROM #w WHERE v IN (SELECT v FROM c)) DELETE k
            MYSQL      | SELECT INSERT(a, 1, 2, 'x'), TRUNCATE(b, 2), COUNT(*) INTO n FROM t FOR UPDATE
            POSTGRESQL | CREATE TEMP TABLE own (v int); INSERT INTO own VALUES (1); SELECT $$DELETE FROM t$$ INTO TEMP more
            """)
    void readingAndTemporaryTablesAreNoWrites(Lexer lexer, String sql) {
        assertThat(effects(lexer, sql).mayWrite()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "EXEC dbo.p 1",
                "EXECUTE @rc = p",
                "dbo.p @a = 1",
                "{call p(?)}",
                "EXEC ('SELECT 1')",
                "EXEC sys.sp_executesql @sql",
                "EXEC @name",
                "INSERT #t EXEC p",
                "SELECT * FROM OPENQUERY(other, 'EXEC p')"
            })
    void whatCannotBeSeenMayWrite(String sql) {
        assertThat(effects(Lexer.SQL_SERVER, sql).mayWrite()).isTrue();
    }

    @Test
    void aProceduresTextTakesThePlaceOfItsCall() {
        Effects call = effects(Lexer.SQL_SERVER, "EXEC p");

        assertThat(call.withProcedure("p", "CREATE PROC p WITH EXECUTE AS OWNER AS SELECT 1 INTO #t", Lexer.SQL_SERVER)
                        .mayWrite())
                .isFalse();
        assertThat(call.withProcedure("p", "CREATE PROCEDURE p AS EXEC q", Lexer.SQL_SERVER)
                        .procedures())
                .containsExactly("q");
    }

    @ParameterizedTest
    @EnumSource
    void anyTextIsCutWithoutLossOrFault(Lexer lexer) {
        Fuzz.check(
                2_000,
                List.of(
                        "SELECT ':a', \"b\", `c`, [d]]], $$:e$$, E'\\'', x::int, :f, @g$h /* :g /* */ */ -- :h\n, :i",
                        "WITH c (n) AS (SELECT n FROM a.b x) DELETE TOP (1) FROM c; EXEC @r = p; CREATE INDEX i ON t"),
                IllegalArgumentException.class,
                sql -> {
                    int end = 0;
                    for (Token token : lexer.tokens(sql)) {
                        assertThat(sql.substring(end, token.start())).matches("(?sU)\\s*((--|#|/\\*).*)?");
                        assertThat(sql.substring(token.start(), token.end())).isEqualTo(token.text());
                        end = token.end();
                    }
                    assertThat(effects(lexer, sql).written()).doesNotContainNull();
                });
    }

    @ParameterizedTest
    @EnumSource
    void aHugeStringOrCommentTakesNoStack(Lexer lexer) {
        String sql = "SELECT '" + "it''s \\\\ ".repeat(200_000) + "' " + "-- note\n".repeat(200_000) + ":p";

        assertThat(QueryText.colonNames(sql, lexer)).containsExactly("p");
    }

    private static Effects effects(Lexer lexer, String sql) {
        return Effects.of(lexer.tokens(sql), lexer);
    }
}
