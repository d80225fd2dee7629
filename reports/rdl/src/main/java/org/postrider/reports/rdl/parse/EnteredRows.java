package org.postrider.reports.rdl.parse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.design.DataSet;
import org.postrider.reports.rdl.expression.VbType;
import org.postrider.reports.rdl.format.Culture;
import org.postrider.reports.rdl.vb.Conversions;
import org.postrider.reports.rdl.vb.EvaluationException;

/** Reads the rows that Report Builder's Enter Data puts into a query. */
final class EnteredRows {
    /** Matches a path such as {@code Data{}/Row{Month(String),Sales(Float)}}. Only the last step may have columns. */
    private static final Pattern PATH = Pattern.compile("((?:[^/{}]+(?:\\{\\s*})?\\s*/)*[^/{}]+)(?:\\{([^{}]*)})?");

    private static final Pattern COLUMN = Pattern.compile("@?([^(),\\s]+)\\s*(?:\\((\\w+)\\))?");

    private EnteredRows() {}

    /** Returns empty if the query fetches its XML from elsewhere, or takes columns from several levels. */
    static Optional<DataSet.Source> read(Element command) {
        if (!command.text().strip().startsWith("<")) {
            return Optional.empty();
        }
        Element query = Xml.read(command.text(), command.place());
        Matcher path = PATH.matcher(query.word("ElementPath").isEmpty() ? "*/*" : query.word("ElementPath"));
        if (query.find("XmlData").isEmpty() || !path.matches()) {
            return Optional.empty();
        }
        List<Element> rows = query.all("XmlData/" + path.group(1).replaceAll("[{}\\s]", ""));
        Map<String, VbType> columns = new LinkedHashMap<>();
        COLUMN.matcher(Objects.requireNonNullElse(path.group(2), ""))
                .results()
                .forEach(it -> columns.put(it.group(1), Formulas.type(Objects.requireNonNullElse(it.group(2), ""))));
        if (columns.isEmpty()) {
            rows.stream()
                    .flatMap(row -> Stream.concat(
                            row.attributes().keySet().stream().sorted(),
                            row.children().stream().map(Element::name)))
                    .forEach(name -> columns.put(name, VbType.STRING));
        }
        return Optional.of(new DataSet.Entered(
                List.copyOf(columns.keySet()),
                rows.stream().map(row -> values(row, columns)).toList()));
    }

    private static List<@Nullable Object> values(Element row, Map<String, VbType> columns) {
        var convert = new Conversions(Culture.INVARIANT);
        List<@Nullable Object> values = new ArrayList<>();
        columns.forEach((name, type) -> {
            String text = row.attributes().getOrDefault(name, row.child(name).text());
            try {
                values.add(text.isEmpty() ? null : convert.to(type, text));
            } catch (EvaluationException | ArithmeticException e) {
                throw row.child(name).invalid("its entered " + name + ": " + e.getMessage());
            }
        });
        return values;
    }
}
