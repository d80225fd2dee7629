package org.postrider.reports.sql.dialect;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.postrider.reports.sql.text.Token;

/** Tells a SELECT that cannot change its session. A stored function can, and nothing but its name sets it apart. */
final class MySqlFunctions {
    /** Keywords and built-in functions. One that is missing here only costs its query a new connection. */
    private static final Set<String> HARMLESS = Set.of("""
            SELECT DISTINCT FROM JOIN ON USING WHERE AND OR NOT IN EXISTS ANY ALL BETWEEN LIKE AS BY HAVING UNION OVER
            WHEN THEN ELSE CASE INTERVAL INDEX VALUES ROW LATERAL DECIMAL CHAR CAST CONVERT IF IFNULL NULLIF COALESCE
            COUNT SUM AVG MIN MAX GROUP_CONCAT ROW_NUMBER RANK DENSE_RANK NTILE LAG LEAD FIRST_VALUE LAST_VALUE GREATEST LEAST
            ABS ROUND FLOOR CEIL CEILING TRUNCATE MOD POWER SQRT SIGN FORMAT
            CONCAT CONCAT_WS LEFT RIGHT SUBSTRING SUBSTR SUBSTRING_INDEX TRIM LTRIM RTRIM UPPER LOWER LENGTH CHAR_LENGTH
            REPLACE REPEAT LPAD RPAD LOCATE INSTR FIND_IN_SET FIELD HEX MD5 SHA2 UUID JSON_EXTRACT JSON_UNQUOTE JSON_OBJECT
            NOW CURDATE CURRENT_DATE UTC_TIMESTAMP DATE TIME TIMESTAMP YEAR QUARTER MONTH WEEK DAY HOUR MINUTE SECOND WEEKDAY
            DAYNAME MONTHNAME DAYOFWEEK YEARWEEK LAST_DAY EXTRACT DATE_ADD DATE_SUB DATEDIFF TIMESTAMPDIFF DATE_FORMAT
            STR_TO_DATE CONVERT_TZ FROM_UNIXTIME UNIX_TIMESTAMP CONNECTION_ID SLEEP
            """.strip().split("\\s+", -1));

    private MySqlFunctions() {}

    static boolean areAllHarmless(List<Token> tokens) {
        return IntStream.range(1, tokens.size())
                .filter(i -> tokens.get(i).is("(") && tokens.get(i - 1).kind() != Token.Kind.SYMBOL)
                .allMatch(i -> HARMLESS.contains(tokens.get(i - 1).key())
                        && (i < 2 || !tokens.get(i - 2).is(".")));
    }
}
