package org.postrider.reports.rdl.expression;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Parses the body of one function. Select Case and For become Ifs and plain loops over hidden variables. */
final class StatementParser {
    private static final Set<String> CLOSING =
            Set.of("end", "endif", "else", "elseif", "case", "next", "loop", "catch", "finally");
    private static final Set<String> REFUSED =
            Set.of("with", "using", "goto", "on", "synclock", "static", "raiseevent", "resume");
    private static final Expression TRUE = new Expression.Literal(true);

    private final Tokens tokens;
    private final ExpressionParser parser;
    private final Set<String> declared = new HashSet<>();
    private final List<Map.Entry<Integer, Expression>> expressions = new ArrayList<>();

    StatementParser(Tokens tokens) {
        this.tokens = tokens;
        parser = new ExpressionParser(tokens);
    }

    Set<String> declared() {
        return declared;
    }

    List<Map.Entry<Integer, Expression>> expressions() {
        return List.copyOf(expressions);
    }

    List<Statement> block() {
        return tokens.nested(() -> {
            List<Statement> body = new ArrayList<>();
            while (!tokens.isAtEnd() && !CLOSING.contains(tokens.peek(0).key())) {
                if (!tokens.accept("\n") && !tokens.accept(":")) {
                    body.addAll(statement());
                    endOfStatement();
                }
            }
            return body;
        });
    }

    void endOfStatement() {
        if (!isAtEndOfStatement()) {
            throw tokens.unexpected("the end of the line");
        }
    }

    /** In {@code Dim a, b As Integer}, both are integers. */
    List<Statement.Declare> declarations() {
        List<Statement.Declare> all = new ArrayList<>();
        List<String> untyped = new ArrayList<>();
        do {
            String name = declare(tokens.name());
            List<Expression> bounds = tokens.accept("(") ? tokens.list(")", this::expression) : null;
            if (bounds == null && tokens.sees(",")) {
                untyped.add(name);
                continue;
            }
            boolean constructs = tokens.accept("as", "new");
            VbType type = !constructs && tokens.accept("as") ? parser.type() : VbType.OBJECT;
            Expression initial = constructs
                    ? noted(parser::construction)
                    : tokens.accept("=") ? expression() : Expression.Literal.NOTHING;
            if (bounds != null && !bounds.isEmpty()) {
                initial = parser.array(
                        new Expression.Cast(Expression.Literal.NOTHING, type), bounds, Expression.Literal.NOTHING);
            }
            untyped.forEach(earlier -> all.add(new Statement.Declare(earlier, type, Expression.Literal.NOTHING)));
            untyped.clear();
            all.add(new Statement.Declare(name, bounds == null ? type : VbType.OBJECT, initial));
        } while (tokens.accept(","));
        return all;
    }

    private List<? extends Statement> statement() {
        String word = tokens.peek(0).key();
        if (REFUSED.contains(word)) {
            throw tokens.problem("the statement " + tokens.peek(0).describe() + " is not supported");
        }
        if (tokens.accept("dim") || tokens.accept("const")) {
            return declarations();
        }
        if (tokens.accept("exit") || tokens.accept("continue")) {
            return List.of(new Statement.Jump(word.equals("exit"), tokens.name()));
        }
        if (tokens.accept("return")) {
            return List.of(isAtEndOfStatement() ? new Statement.Jump(true, "sub") : new Statement.Return(expression()));
        }
        if (tokens.accept("if")) {
            return List.of(conditional(true));
        }
        if (tokens.accept("select")) {
            return select();
        }
        if (tokens.accept("for")) {
            return tokens.accept("each") ? forEach() : counted();
        }
        if (tokens.sees("while") || tokens.accept("do")) {
            return List.of(loop(word));
        }
        if (tokens.accept("try")) {
            return List.of(attempt());
        }
        if (tokens.accept("throw")) {
            return List.of(new Statement.Run(new Expression.Call(
                    new Expression.Name("#throw", "Throw"),
                    List.of(
                            isAtEndOfStatement()
                                    ? new Expression.Literal("the code passes an error on")
                                    : expression()))));
        }
        if (tokens.accept("redim")) {
            return List.of(redim());
        }
        tokens.accept("call");
        return List.of(assignmentOrCall());
    }

    private Statement assignmentOrCall() {
        Expression target = noted(parser::target);
        if (tokens.accept("=")) {
            return new Statement.Assign(target, expression());
        }
        if (!tokens.peek(0).key().matches("[-+*/&\\\\^]=")) {
            return new Statement.Run(target);
        }
        Operator operator = Operator.binary(tokens.next().key().substring(0, 1)).orElseThrow();
        return new Statement.Assign(target, new Expression.Binary(operator, target, expression()));
    }

    private Statement conditional(boolean isFirst) {
        Expression condition = expression();
        tokens.accept("then");
        if (isFirst && !tokens.sees("\n")) {
            return new Statement.If(condition, restOfLine(), tokens.accept("else") ? restOfLine() : List.of());
        }
        List<Statement> then = block();
        if (tokens.accept("elseif") || tokens.accept("else", "if")) {
            return new Statement.If(condition, then, List.of(tokens.nested(() -> conditional(false))));
        }
        List<Statement> otherwise = tokens.accept("else") ? block() : List.of();
        if (!tokens.accept("endif")) {
            tokens.expect("end", "if");
        }
        return new Statement.If(condition, then, otherwise);
    }

    private List<Statement> restOfLine() {
        List<Statement> body = new ArrayList<>();
        do {
            body.addAll(tokens.nested(this::statement));
        } while (tokens.accept(":"));
        return body;
    }

    /** Each case leaves the block when it is done, so that a long list of them does not nest. */
    private List<Statement> select() {
        tokens.accept("case");
        List<Statement> cases = new ArrayList<>();
        Expression subject = hidden(expression(), cases);
        block();
        while (tokens.accept("case")) {
            Expression condition = tokens.accept("else") ? TRUE : tokens.nested(() -> alternatives(subject));
            List<Statement> body = new ArrayList<>(block());
            body.add(new Statement.Jump(true, "select"));
            cases.add(new Statement.If(condition, body, List.of()));
        }
        tokens.expect("end", "select");
        return List.of(new Statement.Block("select", cases));
    }

    private Expression alternatives(Expression subject) {
        tokens.accept("is");
        Optional<Operator> stated = Operator.binary(tokens.peek(0).key()).filter(Operator::isComparison);
        stated.ifPresent(it -> tokens.next());
        Expression value = expression();
        Expression test = tokens.accept("to")
                ? new Expression.Binary(
                        Operator.AND_ALSO,
                        new Expression.Binary(Operator.AT_LEAST, subject, value),
                        new Expression.Binary(Operator.AT_MOST, subject, expression()))
                : new Expression.Binary(stated.orElse(Operator.EQUAL), subject, value);
        return tokens.accept(",")
                ? new Expression.Binary(Operator.OR_ELSE, test, tokens.nested(() -> alternatives(subject)))
                : test;
    }

    private List<Statement> counted() {
        String name = declare(tokens.name());
        var counter = new Expression.Name(name, name);
        VbType type = tokens.accept("as") ? parser.type() : VbType.OBJECT;
        tokens.expect("=");
        List<Statement> all = new ArrayList<>(List.of(new Statement.Declare(name, type, expression())));
        tokens.expect("to");
        Expression last = hidden(expression(), all);
        Expression step = hidden(tokens.accept("step") ? expression() : new Expression.Literal(1L), all);
        Expression wayLeft =
                new Expression.Binary(Operator.TIMES, new Expression.Binary(Operator.MINUS, last, counter), step);
        all.add(new Statement.Loop(
                "for",
                new Expression.Binary(Operator.AT_LEAST, wayLeft, new Expression.Literal(0L)),
                bodyOfFor(),
                List.of(new Statement.Assign(counter, new Expression.Binary(Operator.PLUS, counter, step))),
                TRUE));
        return all;
    }

    private List<Statement> forEach() {
        String name = declare(tokens.name());
        VbType type = tokens.accept("as") ? parser.type() : VbType.OBJECT;
        tokens.expect("in");
        return List.of(new Statement.ForEach(name, type, expression(), bodyOfFor()));
    }

    private List<Statement> bodyOfFor() {
        List<Statement> body = block();
        tokens.expect("next");
        if (!isAtEndOfStatement()) {
            tokens.word();
        }
        return body;
    }

    private Statement loop(String word) {
        Expression before = loopCondition();
        List<Statement> body = block();
        tokens.expect(word.equals("do") ? new String[] {"loop"} : new String[] {"end", "while"});
        return new Statement.Loop(word, before, body, List.of(), loopCondition());
    }

    private Expression loopCondition() {
        if (tokens.accept("until")) {
            return new Expression.Unary(Operator.NOT, new Expression.Cast(expression(), VbType.BOOLEAN));
        }
        return tokens.accept("while") ? expression() : TRUE;
    }

    private Statement attempt() {
        List<Statement> body = block();
        boolean catches = tokens.accept("catch");
        String errorName = declare(catches && !isAtEndOfStatement() ? tokens.name() : "#error");
        if (tokens.accept("as")) {
            parser.typeName();
        }
        List<Statement> handler = catches ? block() : null;
        List<Statement> last = tokens.accept("finally") ? block() : List.of();
        tokens.expect("end", "try");
        return new Statement.Try(body, errorName, handler, last);
    }

    private Statement redim() {
        boolean preserves = tokens.accept("preserve");
        String name = tokens.name();
        var array = new Expression.Name(name, name);
        tokens.expect("(");
        return new Statement.Assign(
                array,
                parser.array(
                        Expression.Literal.NOTHING,
                        tokens.list(")", this::expression),
                        preserves ? array : Expression.Literal.NOTHING));
    }

    /** Adds a statement that keeps a value under a name which no code can spell. */
    private Expression hidden(Expression value, List<Statement> statements) {
        String name = declare("#" + declared.size());
        statements.add(new Statement.Declare(name, VbType.OBJECT, value));
        return new Expression.Name(name, name);
    }

    private String declare(String name) {
        declared.add(name);
        return name;
    }

    private Expression expression() {
        return noted(parser::expression);
    }

    private Expression noted(Supplier<Expression> reader) {
        int line = tokens.peek(0).line();
        Expression expression = reader.get();
        expressions.add(Map.entry(line, expression));
        return expression;
    }

    private boolean isAtEndOfStatement() {
        return tokens.isAtEnd() || tokens.sees("\n") || tokens.sees(":");
    }
}
