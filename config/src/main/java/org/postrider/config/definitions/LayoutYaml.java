package org.postrider.config.definitions;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.postrider.config.yaml.Fields;
import org.postrider.config.yaml.Node;
import org.postrider.model.definition.Layout;
import org.postrider.model.text.Locales;
import org.postrider.model.text.Words;

/** The keys of a report that say how its rows are presented, read and written. */
final class LayoutYaml {
    private LayoutYaml() {}

    static Layout read(Fields fields) {
        return new Layout(
                fields.optional("columns", it -> it.map(LayoutYaml::column)).orElse(Map.of()),
                fields.optional("groupBy", Node::text).orElse(null),
                fields.optional("locale", it -> it.as(Locales::parseLeniently)).orElse(null),
                fields.optional("chart", LayoutYaml::chart).orElse(null));
    }

    static MappingBuilder write(Layout layout) {
        Map<String, MappingBuilder> columns = new LinkedHashMap<>();
        layout.columns()
                .forEach((name, style) -> columns.put(
                        name,
                        new MappingBuilder()
                                .put("label", style.label())
                                .put("format", style.format())
                                .put("total", style.total())));

        Layout.Chart chart = layout.chart();
        return new MappingBuilder()
                .put("columns", columns)
                .put("groupBy", layout.groupBy())
                .put("locale", layout.locale())
                .put(
                        "chart",
                        chart == null
                                ? null
                                : new MappingBuilder()
                                        .put("type", chart.type())
                                        .put("x", chart.x())
                                        .put("y", chart.y()));
    }

    private static Layout.ColumnStyle column(Node node) {
        Fields fields = node.fields();
        var label = fields.optional("label", Node::text);
        var format = fields.optional("format", Node::text);
        var total = fields.optional("total", it -> it.as(LayoutYaml::total));
        fields.end();
        return new Layout.ColumnStyle(
                label.orElse(null), format.orElse(null), total.flatMap(it -> it).orElse(null));
    }

    private static Optional<Layout.Total> total(String typed) {
        if (typed.matches("(?i)true|false|yes|no")) {
            return Words.parseBoolean(typed) ? Optional.of(Layout.Total.SUM) : Optional.empty();
        }
        return Optional.of(Words.parse(Layout.Total.class, "total", typed));
    }

    private static Layout.Chart chart(Node node) {
        Fields fields = node.fields();
        var type = fields.optional(
                "type", it -> it.as(typed -> Words.parse(Layout.Chart.Type.class, "chart type", typed)));
        var x = fields.required("x", Node::text);
        var y = fields.required("y", Node::text);
        fields.end();
        return new Layout.Chart(type.orElse(Layout.Chart.Type.BAR), x.orElseThrow(), y.orElseThrow());
    }
}
