package org.postrider.reports.rdl.expression;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement of a report's Code. */
public sealed interface Statement {
    /** A variable without an initial value gets its type's default. */
    record Declare(String name, VbType type, Expression initial) implements Statement {}

    record Assign(Expression target, Expression value) implements Statement {}

    record Run(Expression call) implements Statement {}

    record If(Expression condition, List<Statement> then, List<Statement> otherwise) implements Statement {}

    /** {@code Exit} with this word leaves the block. */
    record Block(String word, List<Statement> body) implements Statement {}

    /**
     * This stands for every loop except For Each.
     *
     * @param step runs after the body, also after {@code Continue}
     */
    record Loop(String word, Expression before, List<Statement> body, List<Statement> step, Expression after)
            implements Statement {}

    record ForEach(String name, VbType type, Expression items, List<Statement> body) implements Statement {}

    /** Without a handler, an error goes on after {@code last} has run. */
    record Try(
            List<Statement> body,
            String errorName,
            @Nullable List<Statement> handler,
            List<Statement> last) implements Statement {}

    /** This is {@code Exit} or {@code Continue}, with the word that follows it. */
    record Jump(boolean exits, String word) implements Statement {}

    record Return(Expression value) implements Statement {}
}
