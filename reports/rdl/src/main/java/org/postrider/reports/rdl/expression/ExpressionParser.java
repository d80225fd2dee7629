package org.postrider.reports.rdl.expression;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.postrider.model.text.Words;

/** Parses expressions, by precedence climbing. */
public final class ExpressionParser {
    private static final int LONGEST = 100_000;
    private static final Set<String> RESERVED = Set.of(
            "then", "else", "end", "to", "step", "as", "function", "sub", "typeof", "addressof", "gettype", "from");

    private final Tokens tokens;

    ExpressionParser(Tokens tokens) {
        this.tokens = tokens;
    }

    /**
     * Parses what follows the equals sign.
     *
     * @throws SyntaxException if it is no expression
     */
    public static Expression parse(String text) {
        if (text.length() > LONGEST) {
            throw new SyntaxException("it is longer than " + Words.count(LONGEST, "character"), 0);
        }
        var tokens = new Tokens(Lexer.tokens(text, false));
        Expression expression =
                tokens.isAtEnd() ? Expression.Literal.NOTHING : new ExpressionParser(tokens).expression();
        if (!tokens.isAtEnd()) {
            throw tokens.unexpected("an operator or the end");
        }
        return expression;
    }

    Expression expression() {
        return binary(0);
    }

    /** Parses what can stand before the equals sign of an assignment. */
    Expression target() {
        return tokens.nested(this::postfix);
    }

    /**
     * Parses a type's name, with whatever makes it generic or an array. Such types count as {@code object}, or as the
     * collection.
     */
    String typeName() {
        String name = tokens.name();
        while (tokens.accept(".")) {
            name = tokens.name();
        }
        if (tokens.accept("(", "of")) {
            tokens.list(")", () -> tokens.nested(this::typeName));
        }
        return tokens.accept("?") ? "object" : name;
    }

    VbType type() {
        String name = typeName();
        return tokens.accept("(", ")") ? VbType.OBJECT : VbType.named(name);
    }

    /** Parses what follows {@code New} into a call of {@code new.TYPE}, or an array. */
    Expression construction() {
        String type = typeName();
        List<Expression> arguments = tokens.accept("(") ? arguments() : List.of();
        if (tokens.accept("{")) {
            List<Expression> items = tokens.list("}", this::expression);
            return items.isEmpty() && !arguments.isEmpty()
                    ? array(
                            new Expression.Cast(Expression.Literal.NOTHING, VbType.named(type)),
                            arguments,
                            Expression.Literal.NOTHING)
                    : new Expression.ArrayOf(items);
        }
        return new Expression.Call(
                new Expression.Name("new." + (type.equals("date") ? "datetime" : type), "New " + type), arguments);
    }

    /** Makes a new array up to a last index, which starts with the items of {@code kept}. */
    Expression array(Expression filling, List<Expression> bounds, Expression kept) {
        if (bounds.size() != 1) {
            throw tokens.problem("arrays of several dimensions are not supported");
        }
        return new Expression.Call(new Expression.Name("new.array", "an array"), List.of(bounds.get(0), filling, kept));
    }

    private Expression binary(int above) {
        return tokens.nested(() -> {
            Expression left = unary();
            for (Optional<Operator> next = operator(above); next.isPresent(); next = operator(above)) {
                tokens.next();
                tokens.deepen();
                left = new Expression.Binary(next.get(), left, binary(next.get().precedence()));
            }
            return left;
        });
    }

    private Optional<Operator> operator(int above) {
        return Operator.binary(tokens.peek(0).key()).filter(it -> it.precedence() > above);
    }

    private Expression unary() {
        if (tokens.accept("not")) {
            return new Expression.Unary(Operator.NOT, binary(Operator.NOT.precedence()));
        }
        if (tokens.accept("-")) {
            return new Expression.Unary(Operator.NEGATE, binary(Operator.NEGATE.precedence()));
        }
        return tokens.accept("+") ? binary(Operator.NEGATE.precedence()) : target();
    }

    private Expression postfix() {
        Expression value = primary();
        for (; ; tokens.deepen()) {
            if (tokens.accept(".")) {
                String typed = tokens.peek(0).typed();
                String key = tokens.name();
                value = isReportsOwn(value, key)
                        ? new Expression.Name(key, typed)
                        : new Expression.Member(value, key, typed);
            } else if (tokens.accept("!")) {
                value = new Expression.Call(
                        value, List.of(new Expression.Literal(tokens.word().typed())));
            } else if (tokens.accept("(")) {
                value = new Expression.Call(value, arguments());
            } else {
                return value;
            }
        }
    }

    /** Code reaches the report's collections through {@code Report}. */
    private static boolean isReportsOwn(Expression target, String member) {
        return target instanceof Expression.Name name
                && name.key().equals("report")
                && Set.of("parameters", "globals", "user", "variables").contains(member);
    }

    /** An argument that is left out is Nothing. */
    private List<Expression> arguments() {
        return tokens.list(")", () -> tokens.sees(",") || tokens.sees(")") ? Expression.Literal.NOTHING : expression());
    }

    private Expression primary() {
        Token token = tokens.peek(0);
        if (token.kind() == Token.Kind.LITERAL) {
            return new Expression.Literal(tokens.next().value());
        }
        if (tokens.accept("(")) {
            Expression inner = expression();
            tokens.expect(")");
            return inner;
        }
        if (tokens.accept("{")) {
            return new Expression.ArrayOf(tokens.list("}", this::expression));
        }
        if (token.kind() != Token.Kind.WORD || RESERVED.contains(token.key())) {
            throw tokens.unexpected("a value");
        }
        return switch (tokens.next().key()) {
            case "nothing" -> Expression.Literal.NOTHING;
            case "true" -> new Expression.Literal(true);
            case "false" -> new Expression.Literal(false);
            case "new" -> construction();
            case "ctype", "directcast", "trycast" -> cast();
            default -> Qualifiers.read(token, tokens);
        };
    }

    private Expression cast() {
        tokens.expect("(");
        Expression operand = expression();
        tokens.expect(",");
        VbType type = type();
        tokens.expect(")");
        return new Expression.Cast(operand, type);
    }
}
