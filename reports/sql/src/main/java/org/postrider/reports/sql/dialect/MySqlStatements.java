package org.postrider.reports.sql.dialect;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.postrider.reports.sql.text.Lexer;
import org.postrider.reports.sql.text.Token;

/**
 * Cuts a script into statements, because a cancel ends only the running one, and the server may go on with the next.
 * From where only the server can tell the end of a statement, the rest is sent whole.
 */
final class MySqlStatements {
    /** These can have semicolons in their bodies. */
    private static final Set<String> PROGRAMS = Set.of("PROCEDURE", "FUNCTION", "TRIGGER", "EVENT", "PACKAGE");

    /** MariaDB runs these blocks outside of stored programs too. */
    private static final Set<String> BLOCKS = Set.of("IF", "CASE", "LOOP", "WHILE", "REPEAT", "FOR", "DECLARE");

    private MySqlStatements() {}

    static List<Batch> split(String script) {
        List<Batch> batches = new ArrayList<>();
        int start = 0;
        String first = "";
        int length = 0;
        for (Iterator<Token> tokens = Lexer.MYSQL.stream(script).iterator(); tokens.hasNext(); ) {
            Token token = tokens.next();
            first = length++ == 0 ? token.key() : first;
            if (hidesItsEnd(first, token)) {
                break;
            }
            if (token.is(";")) {
                batches.add(new Batch(script.substring(start, token.start()), 1));
                start = token.end();
                length = 0;
            }
        }
        batches.add(new Batch(script.substring(start), 1));
        return batches.stream().filter(it -> !it.sql().isBlank()).toList();
    }

    /** Whether a backslash escapes a quote depends on the session's {@code sql_mode}. */
    private static boolean hidesItsEnd(String first, Token token) {
        return switch (first) {
                    case "CREATE", "ALTER" -> PROGRAMS.contains(token.key());
                    case "BEGIN" -> !Set.of("BEGIN", "WORK", ";").contains(token.key());
                    default -> BLOCKS.contains(first);
                }
                || (token.kind() == Token.Kind.STRING
                        && token.text().contains("\\" + token.text().charAt(0)));
    }
}
