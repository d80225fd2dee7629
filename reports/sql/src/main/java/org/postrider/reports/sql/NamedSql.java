package org.postrider.reports.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.ReportException;

/**
 * A query with {@code :name} for its parameters.
 *
 * @param texts one more than there are names, which go between them
 */
record NamedSql(List<String> texts, List<String> names) {

    static NamedSql parse(String sql, Dialect dialect) {
        List<String> texts = new ArrayList<>();
        List<String> names = new ArrayList<>();
        var text = new StringBuilder();
        int at = 0;
        for (Matcher token = dialect.tokens().matcher(sql); token.find(); at = token.end()) {
            text.append(sql, at, token.start());
            if (token.group("name") != null) {
                texts.add(text.toString());
                names.add(token.group("name"));
                text.setLength(0);
            } else {
                // The driver would take a single one for a parameter.
                text.append(token.group().equals("?") ? "??" : token.group());
            }
        }
        texts.add(text + sql.substring(at));
        return new NamedSql(texts, names);
    }

    BoundSql bind(Map<String, Object> parameters) throws ReportException {
        var sql = new StringBuilder(texts.get(0));
        List<@Nullable Object> values = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            Object value = parameters.get(names.get(i));
            if (value == null) {
                throw ReportException.permanent(
                        "the query uses :" + names.get(i) + ", which is not declared under parameters", null);
            }
            List<@Nullable Object> items = BoundSql.items(value);
            values.addAll(items);
            sql.append(BoundSql.marks(items.size())).append(texts.get(i + 1));
        }
        return new BoundSql(sql.toString(), values);
    }
}
