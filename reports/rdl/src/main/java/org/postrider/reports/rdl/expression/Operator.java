package org.postrider.reports.rdl.expression;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Visual Basic's operators, with how tightly they bind. */
public enum Operator {
    XOR("xor", 1),
    OR("or", 2),
    OR_ELSE("orelse", 2),
    AND("and", 3),
    AND_ALSO("andalso", 3),
    NOT("not", 4),
    EQUAL("=", 5),
    NOT_EQUAL("<>", 5),
    LESS("<", 5),
    AT_MOST("<=", 5),
    GREATER(">", 5),
    AT_LEAST(">=", 5),
    IS("is", 5),
    IS_NOT("isnot", 5),
    LIKE("like", 5),
    SHIFT_LEFT("<<", 6),
    SHIFT_RIGHT(">>", 6),
    CONCATENATE("&", 7),
    PLUS("+", 8),
    MINUS("-", 8),
    MOD("mod", 9),
    WHOLE_DIVIDE("\\", 10),
    TIMES("*", 11),
    DIVIDE("/", 11),
    NEGATE("", 12),
    POWER("^", 13);

    private static final Map<String, Operator> BINARY = Stream.of(values())
            .filter(it -> it != NOT && it != NEGATE)
            .collect(Collectors.toMap(it -> it.symbol, it -> it));

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    static Optional<Operator> binary(String symbol) {
        return Optional.ofNullable(BINARY.get(symbol));
    }

    int precedence() {
        return precedence;
    }

    public boolean isArithmetic() {
        return precedence >= MINUS.precedence && this != PLUS;
    }

    public boolean isComparison() {
        return precedence == EQUAL.precedence;
    }
}
