package org.postrider.reports.rdl.scope;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.design.Grouping;
import org.postrider.reports.rdl.expression.Expression;
import org.postrider.reports.rdl.expression.ScopedFunction;

/**
 * The input of an aggregate, which is a value for each row or, if it holds aggregates itself, for each instance of
 * their scope.
 */
final class Operand {
    private final Expression expression;
    private final EvaluationContext asker;
    private final List<Expression.Call> inner = new ArrayList<>();
    private boolean readsRow;

    Operand(Expression expression, EvaluationContext asker) {
        this.expression = expression;
        this.asker = asker;
        inspect(expression);
    }

    void feed(Accumulator fold, Scope scope) {
        List<Grouping> path = inner.stream()
                .map(call -> path(call, scope))
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
        boolean isOwnAggregate =
                !readsRow && inner.stream().anyMatch(call -> scopeName(call).isEmpty());
        for (Scope instance : instances(scope, path)) {
            EvaluationContext context = asker.in(instance);
            if ((!path.isEmpty() && !readsRow) || isOwnAggregate) {
                fold.add(context.evaluate(expression));
                continue;
            }
            for (int row : instance.rows()) {
                fold.add(context.at(row).evaluate(expression));
                if (fold.isSettled()) {
                    return;
                }
            }
        }
    }

    private List<Scope> instances(Scope scope, List<Grouping> path) {
        List<Scope> instances = List.of(scope);
        for (Grouping step : path) {
            instances = instances.stream()
                    .flatMap(it -> Groups.split(step, asker.in(it)).stream())
                    .toList();
        }
        return instances;
    }

    /**
     * Returns the groups between a scope and that of an aggregate within it, which is the asker's unless it names one.
     */
    private List<Grouping> path(Expression.Call call, Scope outer) {
        List<Grouping> path = new ArrayList<>();
        String name = scopeName(call);
        if (name.isEmpty()) {
            addAround(asker.scope(), path);
        }
        for (Grouping step = asker.run().design().groupings().get(name); step != null; step = step.outer()) {
            path.add(0, step);
        }
        path.removeIf(step -> outer.find(step.name()) != null);
        return path;
    }

    private static void addAround(@Nullable Scope scope, List<Grouping> path) {
        if (scope != null) {
            addAround(scope.parent(), path);
            addAround(scope.across(), path);
            Grouping grouping = scope.grouping();
            if (grouping != null && path.stream().noneMatch(it -> it.name().equals(grouping.name()))) {
                path.add(grouping);
            }
        }
    }

    private static String scopeName(Expression.Call call) {
        return call.text(Objects.requireNonNull(ScopedFunction.named(call.function()))
                        .scopeArgument())
                .orElse("");
    }

    private void inspect(Expression node) {
        ScopedFunction function = node instanceof Expression.Call call ? ScopedFunction.named(call.function()) : null;
        if (function != null && function.isAggregate()) {
            inner.add((Expression.Call) node);
            return;
        }
        readsRow |= node instanceof Expression.Name name && name.key().equals("fields");
        node.children().forEach(this::inspect);
    }
}
