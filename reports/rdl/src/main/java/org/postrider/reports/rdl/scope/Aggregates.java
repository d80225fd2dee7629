package org.postrider.reports.rdl.scope;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.expression.Expression;
import org.postrider.reports.rdl.expression.ScopedFunction;

/** Evaluates Sum, Count and the other aggregates. */
final class Aggregates {
    /** Below this size, computing an aggregate again is cheaper than the memory to keep it. */
    private static final int WORTH_KEEPING = 4;

    private Aggregates() {}

    static @Nullable Object call(ScopedFunction function, Expression.Call call, EvaluationContext context) {
        String name = context.scopeName(call, function.scopeArgument());
        PageInfo page = context.page();
        if (page != null && name.isEmpty() && !call.itemsOf("reportitems").isEmpty()) {
            var fold = new Accumulator(function, context);
            page.shown()
                    .apply(call.itemsOf("reportitems").get(0))
                    .forEach(value -> fold.add(context.on(page.showing(value))
                            .evaluate(call.arguments().get(0))));
            return fold.result();
        }
        Scope named = name.isEmpty() ? context.withRows().scope() : context.named(name);
        Scope scope = call.arguments().size() > function.scopeArgument() + 1 ? Hierarchy.withDescendants(named) : named;
        if (function == ScopedFunction.COUNTROWS) {
            return (long) scope.size();
        }
        Supplier<@Nullable Object> working = () -> {
            var fold = new Accumulator(function, context.in(scope));
            new Operand(call.arguments().get(0), context).feed(fold, scope);
            return fold.result();
        };
        return scope.size() < WORTH_KEEPING ? working.get() : scope.keepValue(call, working);
    }
}
