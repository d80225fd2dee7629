package org.postrider.reports.rdl.vb;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.expression.Expression;

/** The report around an expression. */
public interface Host {
    Set<String> COLLECTIONS = Set.of(
            "fields", "parameters", "globals", "user", "reportitems", "variables", "me", "datasets", "datasources");

    /** Returns one of the {@link #COLLECTIONS}. */
    HostObject collection(String key);

    /**
     * Tells whether a function is an aggregate, a lookup or another that works on rows, and so takes its arguments
     * unevaluated.
     */
    boolean isScoped(String function);

    @Nullable
    Object callScoped(Expression.Call call);
}
