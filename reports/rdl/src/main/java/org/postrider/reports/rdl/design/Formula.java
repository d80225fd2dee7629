package org.postrider.reports.rdl.design;

import org.postrider.reports.rdl.expression.Expression;
import org.jspecify.annotations.Nullable;

/** A property's value: a constant, which is text unless the file gives its type, or an expression. */
public record Formula(Expression expression, Place place) {
    public static Formula of(@Nullable Object constant, Place place) { return new Formula(new Expression.Literal(constant), place); }

    public boolean isConstant() { return expression instanceof Expression.Literal; }

    public boolean is(String word) { return expression instanceof Expression.Literal literal && word.equalsIgnoreCase(String.valueOf(literal.value()).strip()); }
}
