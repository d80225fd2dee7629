package org.postrider.reports.sql.text;

import java.util.OptionalInt;
import java.util.Set;

/** Finds the table behind the target of an UPDATE, DELETE or MERGE, which can be an alias or a common table expression. */
record Aliases(Tokens tokens) {
    private static final Set<String> BEFORE_TABLE = Set.of("FROM", "JOIN", ",");

    /** T-SQL needs no semicolon, so a statement also ends where another begins. */
    private static final Set<String> ENDS_STATEMENT = Set.of(
            ";",
            ")",
            "SELECT",
            "INSERT",
            "UPDATE",
            "DELETE",
            "MERGE",
            "EXEC",
            "EXECUTE",
            "DECLARE",
            "IF",
            "WHILE",
            "BEGIN",
            "RETURN",
            "CREATE",
            "ALTER",
            "DROP",
            "TRUNCATE",
            "COMMIT",
            "ROLLBACK",
            "FETCH");

    /** Both arguments are indexes: of the statement's keyword, and of the name that it targets. */
    String tableOf(int keyword, int target) {
        int table = inner(aliased(target).orElse(target));
        return tokens.bareName(
                tokens.get(keyword - 1).is(")")
                        ? inner(expression(keyword, table).orElse(table))
                        : table);
    }

    /**
     * Returns the table, or the parenthesis of a derived one, to which the statement's FROM gives the target's name.
     */
    private OptionalInt aliased(int target) {
        boolean isInFrom = false;
        for (int i = target + 1; i < tokens.size() && !ENDS_STATEMENT.contains(tokens.key(i)); i = next(i)) {
            isInFrom |= tokens.get(i).is("FROM");
            if (isInFrom && BEFORE_TABLE.contains(tokens.key(i))) {
                int after = tokens.get(i + 1).is("(") ? next(i + 1) : tokens.pastName(i + 1);
                if (isSameName(tokens.past(after, Set.of("AS")), target)) {
                    return OptionalInt.of(i + 1);
                }
            }
        }
        return OptionalInt.empty();
    }

    /** Returns the parenthesis of the nearest common table expression before the statement that has this name. */
    private OptionalInt expression(int keyword, int name) {
        for (int i = keyword - 1; i > 0 && !tokens.get(i).is(";"); i--) {
            if (isSameName(i, name)
                    && (tokens.get(i - 1).is("WITH") || tokens.get(i - 1).is(","))) {
                int as = tokens.pastParentheses(i + 1);
                if (tokens.get(as).is("AS") && tokens.get(as + 1).is("(")) {
                    return OptionalInt.of(as + 1);
                }
            }
        }
        return OptionalInt.empty();
    }

    /** Returns the first table of the query in the parentheses that open here, or this index itself if none do. */
    private int inner(int index) {
        int at = index;
        while (tokens.get(at).is("(")) {
            at++;
            while (at < tokens.size()
                    && !tokens.get(at).is("FROM")
                    && !tokens.get(at).is(")")) {
                at = next(at);
            }
            at++;
        }
        return at;
    }

    private int next(int index) {
        return Math.max(index + 1, tokens.pastParentheses(index));
    }

    private boolean isSameName(int one, int other) {
        return tokens.isName(one) && tokens.bareName(one).equalsIgnoreCase(tokens.bareName(other));
    }
}
