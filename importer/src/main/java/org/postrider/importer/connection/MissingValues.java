package org.postrider.importer.connection;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Takes what a connection string leaves open.
 *
 * @param variables gives a variable for the operator to set, by a word for what it holds
 * @param advice takes sentences for the import's report
 */
public record MissingValues(UnaryOperator<String> variables, Consumer<String> advice) {
    /** Returns the value if the configuration can take it as it is, and otherwise a variable. */
    String valueOr(String value, String pattern, String word) {
        if (value.matches(pattern)) {
            return literal(value);
        }
        return variables.apply(word);
    }

    /** The old server's own name for itself would mean another machine here. */
    String host(String name) {
        return valueOr(name, "(?i)(?!\\.$|localhost$|127\\.0\\.0\\.1$|\\[?::1]?$)[\\p{L}\\p{N}_.-]+", "host");
    }

    static String literal(String value) {
        return value.replace("${", "$${");
    }
}
