package org.postrider.importer.ssrs;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.postrider.model.definition.ForEach;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.parse.Element;

/** Reads the query of a data-driven subscription from its DataSettings. */
final class RecipientsQuery {
    private static final Pattern REPORTS_PARAMETER = Pattern.compile("(?iU)=\\s*Parameters!(\\w+)\\.Value\\s*");
    private static final Pattern CONSTANT =
            Pattern.compile("=\\s*(?:\"((?:[^\"]++|\"\")*+)\"|(-?\\d+(?:\\.\\d+)?))\\s*");
    private static final Value NULL = Value.of(List.of());

    private RecipientsQuery() {}

    /** {@code holds} takes the reasons for which the subscription must not run as it is. */
    static ForEach of(Element data, String dataSource, List<String> holds) {
        Element query = data.child("Query");
        Map<String, Value> parameters = new LinkedHashMap<>();
        for (Element parameter : query.all("QueryParameters/QueryParameter")) {
            String name = parameter.attribute("Name").isEmpty() ? parameter.word("Name") : parameter.attribute("Name");
            parameters.put(
                    name.matches("\\??") ? "p" + (parameters.size() + 1) : name.replaceFirst("^[@:]", ""),
                    parameter
                            .find("Value")
                            .filter(it -> !it.attribute("nil").equalsIgnoreCase("true"))
                            .map(it -> value(name, it.text(), holds))
                            .orElse(NULL));
        }
        if (!data.all("Filters/*").isEmpty()) {
            holds.add("its query has filters, which are not carried over; write them into its SQL");
        }
        int seconds = query.number("Timeout", 0);
        return new ForEach(
                dataSource, sql(query, parameters), parameters, seconds == 0 ? null : Duration.ofSeconds(seconds));
    }

    private static String sql(Element query, Map<String, Value> parameters) {
        String text = query.word("CommandText");
        String type = query.word("CommandType");
        if (type.equalsIgnoreCase("StoredProcedure")) {
            return parameters.keySet().stream()
                    .map(name -> " @" + name + " = :" + name)
                    .collect(Collectors.joining(",", "EXEC " + text, ""));
        }
        return type.equalsIgnoreCase("TableDirect") ? "SELECT * FROM " + text : text;
    }

    private static Value value(String name, String text, List<String> holds) {
        Matcher parameter = REPORTS_PARAMETER.matcher(text);
        Matcher constant = CONSTANT.matcher(text);
        if (parameter.matches()) {
            return Value.of("{{param." + parameter.group(1) + "}}");
        }
        if (constant.matches()) {
            return Value.of(ParameterTexts.literal(
                    constant.group(1) == null
                            ? constant.group(2)
                            : constant.group(1).replace("\"\"", "\"")));
        }
        if (text.matches("(?i)=\\s*Nothing\\s*")) {
            return NULL;
        }
        if (text.startsWith("=")) {
            holds.add("its query's parameter " + name + " is the expression " + Words.quote(text)
                    + "; give it a value or a placeholder under forEach");
        }
        return Value.of(ParameterTexts.literal(text));
    }
}
