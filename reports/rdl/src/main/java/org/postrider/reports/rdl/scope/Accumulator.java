package org.postrider.reports.rdl.scope;

import java.time.Duration;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.expression.Operator;
import org.postrider.reports.rdl.expression.ScopedFunction;
import org.postrider.reports.rdl.vb.Conversions;
import org.postrider.reports.rdl.vb.EvaluationException;
import org.postrider.reports.rdl.vb.Interpreter;
import org.postrider.reports.rdl.vb.Operators;

/** Computes an aggregate as values come in. Only First and Last take notice of Nothing. */
final class Accumulator {
    private final ScopedFunction function;
    private final Interpreter interpreter;
    private final Collation collation;
    private final Set<Object> distinct = new HashSet<>();
    private @Nullable Object value;
    private long count;
    private double mean;
    private double squares;

    Accumulator(ScopedFunction function, EvaluationContext context) {
        this.function = function;
        interpreter = context.run().interpreter();
        collation = new Collation(context);
    }

    void add(@Nullable Object next) {
        if (next == null && function != ScopedFunction.FIRST && function != ScopedFunction.LAST) {
            return;
        }
        count++;
        switch (function) {
            case SUM, AVG ->
                value = value == null
                        ? numeric(next)
                        : interpreter.operators().binary(Operator.PLUS, value, numeric(next));
            case MIN, MAX -> {
                if (value == null || outdoes(next)) {
                    value = next;
                }
            }
            case FIRST -> value = count == 1 ? next : value;
            case LAST -> value = next;
            // Unlike a group, this tells letter cases apart.
            case COUNTDISTINCT -> distinct.add(next instanceof String ? next : collation.identity(next));
            case STDEV, STDEVP, VAR, VARP -> {
                // Welford's method, which keeps its digits when the values are large and close.
                double number = interpreter.convert().real(numeric(next));
                double off = number - mean;
                mean += off / count;
                squares += off * (number - mean);
            }
            default -> {}
        }
    }

    /** Tells whether no further value can change it. */
    boolean isSettled() {
        return function == ScopedFunction.FIRST && count > 0;
    }

    @Nullable
    Object result() {
        return switch (function) {
            case COUNT -> Long.valueOf(count);
            case COUNTDISTINCT -> Long.valueOf(distinct.size());
            case AVG ->
                value instanceof Duration span
                        ? span.dividedBy(count)
                        : value == null ? null : interpreter.operators().binary(Operator.DIVIDE, value, count);
            case VAR, VARP, STDEV, STDEVP -> spread();
            default -> value;
        };
    }

    /** A NaN makes the least and the greatest NaN, as it does a sum. */
    private boolean outdoes(@Nullable Object next) {
        int order = collation.compare(collation.sortKey(next), collation.sortKey(value));
        return !Operators.isNaN(value)
                && (Operators.isNaN(next) || (function == ScopedFunction.MAX ? order > 0 : order < 0));
    }

    private @Nullable Object spread() {
        long degrees = function == ScopedFunction.VAR || function == ScopedFunction.STDEV ? count - 1 : count;
        if (degrees <= 0) {
            return null;
        }
        return function == ScopedFunction.VAR || function == ScopedFunction.VARP
                ? squares / degrees
                : Math.sqrt(squares / degrees);
    }

    private Object numeric(@Nullable Object next) {
        if (next instanceof Number || next instanceof Duration) {
            return Objects.requireNonNull(Conversions.widened(next));
        }
        throw new EvaluationException("only numbers can be added up, and "
                + Words.quote(interpreter.convert().text(next)) + " is none; convert it with CDec");
    }
}
