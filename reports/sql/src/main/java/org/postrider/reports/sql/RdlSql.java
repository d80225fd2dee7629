package org.postrider.reports.sql;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.output.CellText;

/** Binds the queries of RDL files, which are written for .NET's drivers. */
final class RdlSql {
    private static final String NAME_PART = "(?:[\\w$#]+|\\[[^]]+]|\"[^\"]+\"|`[^`]+`)";
    private static final Pattern PROCEDURE = Pattern.compile("(?U)" + NAME_PART + "(?:\\.\\.?" + NAME_PART + "){0,3}");
    private static final int LONGEST_SHORT_TEXT = 4_000;

    private RdlSql() {}

    static BoundSql text(String sql, Map<String, Object> parameters, Dialect dialect) {
        Map<String, Object> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        byName.putAll(parameters);
        Set<String> named = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        dialect.rdlTokens()
                .matcher(sql)
                .results()
                .map(token -> token.group())
                .filter(token -> token.matches("(?U)[@:]\\w+"))
                .forEach(token -> named.add(token.substring(1)));
        Iterator<String> positional = parameters.keySet().stream()
                .filter(name -> !named.contains(name))
                .iterator();

        Map<String, @Nullable Object> variables = new LinkedHashMap<>();
        List<@Nullable Object> values = new ArrayList<>();
        var text = new StringBuilder();
        Matcher token = dialect.rdlTokens().matcher(sql);
        while (token.find()) {
            boolean isMark = token.group().equals("?");
            String name = isMark && positional.hasNext() ? positional.next() : token.group("name");
            Object value = name == null ? null : byName.get(name);
            String replacement;
            if (name == null || value == null) {
                // PostgreSQL's driver would take a single one for a parameter.
                replacement = isMark && dialect == Dialect.POSTGRESQL ? "??" : token.group();
            } else if (dialect == Dialect.SQL_SERVER) {
                replacement = declare(name, BoundSql.items(value), variables);
            } else {
                values.addAll(BoundSql.items(value));
                replacement = BoundSql.marks(BoundSql.items(value).size());
            }
            token.appendReplacement(text, Matcher.quoteReplacement(replacement));
        }
        token.appendTail(text);
        return variables.isEmpty() ? new BoundSql(text.toString(), values) : withVariables(text.toString(), variables);
    }

    /** A procedure takes no list, so several values reach it as one text with commas. */
    static BoundSql procedure(String name, Map<String, Object> parameters, Dialect dialect) throws ReportException {
        if (!PROCEDURE.matcher(name).matches()) {
            throw ReportException.permanent(
                    Words.quote(name)
                            + " is not the name of a stored procedure; set the data set's CommandType to Text",
                    null);
        }
        List<@Nullable Object> values = new ArrayList<>();
        for (Object value : parameters.values()) {
            List<@Nullable Object> items = BoundSql.items(value);
            values.add(
                    items.size() == 1
                            ? items.get(0)
                            : items.stream().map(CellText::of).collect(Collectors.joining(",")));
        }
        String sql = switch (dialect) {
            case SQL_SERVER ->
                "EXEC " + name
                        + parameters.keySet().stream()
                                .map(it -> " @" + it + " = ?")
                                .collect(Collectors.joining(","));
            case POSTGRESQL -> "SELECT * FROM " + name + "(" + BoundSql.marks(values.size()) + ")";
            case MYSQL, MARIADB, STANDARD -> "CALL " + name + "(" + BoundSql.marks(values.size()) + ")";
        };
        return new BoundSql(sql, values);
    }

    private static String declare(String name, List<@Nullable Object> items, Map<String, @Nullable Object> variables) {
        List<String> names = new ArrayList<>();
        for (Object item : items) {
            String wanted = "@" + name + (items.size() == 1 ? "" : "__" + names.size());
            names.add(variables.keySet().stream()
                    .filter(wanted::equalsIgnoreCase)
                    .findFirst()
                    .orElse(wanted));
            variables.put(names.get(names.size() - 1), item);
        }
        return String.join(", ", names);
    }

    /** In T-SQL a parameter is a variable: a query may assign to it, or pass it on as {@code @day = @day}. */
    private static BoundSql withVariables(String sql, Map<String, @Nullable Object> variables) {
        List<@Nullable Object> values = new ArrayList<>();
        values.add(sql);
        values.add(variables.entrySet().stream()
                .map(it -> it.getKey() + " " + sqlServerType(it.getValue()))
                .collect(Collectors.joining(", ")));
        values.addAll(variables.values());
        return new BoundSql("EXEC sp_executesql " + BoundSql.marks(values.size()), values);
    }

    private static String sqlServerType(@Nullable Object value) {
        if (value instanceof Long whole) {
            return whole == whole.intValue() ? "int" : "bigint";
        }
        if (value instanceof BigDecimal number) {
            return "decimal(38, " + Math.max(0, Math.min(28, number.scale())) + ")";
        }
        if (value instanceof Double) {
            return "float";
        }
        if (value instanceof Boolean) {
            return "bit";
        }
        if (value instanceof LocalDateTime) {
            return "datetime";
        }
        return value instanceof String text && text.length() > LONGEST_SHORT_TEXT ? "nvarchar(max)" : "nvarchar(4000)";
    }
}
