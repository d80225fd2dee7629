package org.postrider.reports.rdl.scope;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.expression.Expression;
import org.postrider.reports.rdl.expression.ScopedFunction;
import org.postrider.reports.rdl.vb.Conversions;

/** Evaluates lookup, LookupSet and MultiLookup, through an index that is built once. */
final class Lookups {
    private Lookups() {}

    static @Nullable Object call(ScopedFunction function, Expression.Call call, EvaluationContext context) {
        EvaluationContext rows = context.in(context.run().dataSet(context.scopeName(call, 3)));
        var collation = new Collation(rows);
        Map<Object, List<EvaluationContext>> index = rows.scope().keep(call, () -> {
            context.run().occasion().memory().take(150L * rows.scope().size());
            return rows.rows().stream()
                    .collect(Collectors.groupingBy(row ->
                            collation.identity(row.evaluate(call.arguments().get(1)))));
        });
        Function<@Nullable Object, List<EvaluationContext>> matches =
                key -> index.getOrDefault(collation.identity(key), List.of());
        Object key = context.evaluate(call.arguments().get(0));
        Expression result = call.arguments().get(2);
        if (function == ScopedFunction.LOOKUP) {
            return first(matches.apply(key), result);
        }
        List<@Nullable Object> results = new ArrayList<>();
        if (function == ScopedFunction.LOOKUPSET) {
            matches.apply(key).forEach(row -> results.add(row.evaluate(result)));
        } else {
            Conversions.list(key).forEach(each -> results.add(first(matches.apply(each), result)));
        }
        return results;
    }

    private static @Nullable Object first(List<EvaluationContext> rows, Expression result) {
        return rows.isEmpty() ? null : rows.get(0).evaluate(result);
    }
}
