package org.postrider.reports.rdl.chart;

import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.design.Chart;
import org.postrider.reports.rdl.design.Formula;
import org.postrider.reports.rdl.design.Grouping;
import org.postrider.reports.rdl.design.Settings;
import org.postrider.reports.rdl.format.Culture;
import org.postrider.reports.rdl.format.Formats;
import org.postrider.reports.rdl.scope.EvaluationContext;
import org.postrider.reports.rdl.scope.Groups;
import org.postrider.reports.rdl.scope.Options;
import org.postrider.reports.rdl.scope.RenderFailure;
import org.postrider.reports.rdl.vb.Conversions;

/** A chart's categories, series and points, evaluated. */
record ChartData(List<Category> categories, List<Series> series) {
    private static final int MOST_POINTS = 200_000;
    private static final Pattern KEYWORD =
            Pattern.compile("#(VALY|VALX|VAL|PERCENT|TOTAL|SERIESNAME|SER|LEGENDTEXT|AXISLABEL)(?:\\{([^}]*)})?");

    /** Labels can repeat, so its place tells it apart. */
    record Category(int index, String label) implements Comparable<Category> {
        @Override
        public int compareTo(Category other) {
            return Integer.compare(index, other.index);
        }

        @Override
        public String toString() {
            return label;
        }
    }

    record Series(Chart.Series design, Options options, String label, int color, List<Point> points) {}

    /** A point without a value is a gap. */
    record Point(@Nullable Number value, Options options) {}

    private record Leaf(int source, List<String> labels, EvaluationContext context) {
        String label() {
            return String.join(" - ", labels);
        }
    }

    static ChartData of(Chart chart, EvaluationContext region) {
        var axis = new Options(chart.area().categoryAxis(), region);
        List<Leaf> across = leaves(chart.categories(), new Leaf(0, List.of(), region), axis.text("Style/Format", ""));
        List<Leaf> down = leaves(chart.seriesMembers(), new Leaf(0, List.of(), region), "");
        if ((long) across.size() * down.size() > MOST_POINTS) {
            throw new RenderFailure(
                    chart.common().place(),
                    "it has more than " + Words.count(MOST_POINTS, "point") + "; group them by something coarser");
        }
        List<Integer> palette = Paints.palette(chart, region);
        List<Series> series = new ArrayList<>();
        for (Leaf leaf : down) {
            Chart.Series design = chart.series().get(leaf.source());
            var options = new Options(design.settings(), leaf.context());
            if (!options.flag("Hidden", false)) {
                List<Point> points = across.stream()
                        .map(category -> point(
                                design.points().get(category.source()),
                                leaf.context().crossing(category.context())))
                        .toList();
                int usual = options.color("Style/Color", palette.get(series.size() % palette.size()));
                int color = points.stream()
                        .filter(it -> it.value() != null)
                        .findFirst()
                        .map(it -> it.options().color("Style/Color", usual))
                        .orElse(usual);
                series.add(new Series(
                        design,
                        options,
                        options.text(
                                "ChartItemInLegend/LegendText", leaf.label().isEmpty() ? design.name() : leaf.label()),
                        color,
                        points));
            }
        }
        return new ChartData(
                IntStream.range(0, across.size())
                        .mapToObj(i -> new Category(
                                i,
                                ownLabel(series, i, axis).orElse(across.get(i).label())))
                        .toList(),
                series);
    }

    boolean isEmpty() {
        return series.stream().flatMap(it -> it.points().stream()).allMatch(it -> it.value() == null);
    }

    String allLabels() {
        return Stream.concat(
                        categories.stream().map(Category::label),
                        series.stream().map(Series::label))
                .collect(Collectors.joining());
    }

    /** Returns the text beside a point, or null if it has none. */
    @Nullable
    String label(Series of, int category) {
        Point point = of.points().get(category);
        Options label = point.options().has("ChartDataLabel/Visible") ? point.options() : of.options();
        if (point.value() == null || !label.flag("ChartDataLabel/Visible", false)) {
            return null;
        }
        String format = label.text("ChartDataLabel/Style/Format", "");
        Object own = label.flag("ChartDataLabel/UseValueAsLabel", false) ? null : label.value("ChartDataLabel/Label");
        return fill(
                text(Objects.requireNonNullElse(own, point.value()), format, label.context()), of, category, format);
    }

    /** Puts values in the place of the keywords that chart labels have. */
    String fill(String template, Series of, int category, String usualFormat) {
        Point point = of.points().get(category);
        return KEYWORD.matcher(template).replaceAll(keyword -> {
            String format = Objects.requireNonNullElse(keyword.group(2), usualFormat);
            DoubleSupplier total = () -> of.points().stream()
                    .map(Point::value)
                    .mapToDouble(it -> it == null ? 0 : it.doubleValue())
                    .sum();
            EvaluationContext context = point.options().context();
            return Matcher.quoteReplacement(
                    switch (keyword.group(1)) {
                        case "VAL", "VALY" -> text(point.value(), format, context);
                        case "PERCENT" ->
                            text(
                                    context.convert().real(point.value()) / total.getAsDouble(),
                                    Objects.requireNonNullElse(keyword.group(2), "P"),
                                    context);
                        case "TOTAL" -> text(total.getAsDouble(), format, context);
                        case "SER", "SERIESNAME" -> of.label();
                        case "LEGENDTEXT" ->
                            of.design().kind().isRound()
                                    ? categories.get(category).label()
                                    : of.label();
                        default -> categories.get(category).label();
                    });
        });
    }

    /** As in a text box, a format that does not fit the value is left out. */
    static String text(@Nullable Object value, String format, EvaluationContext context) {
        Culture culture = context.run().culture();
        try {
            return Formats.text(Conversions.scalar(value), format, culture);
        } catch (IllegalArgumentException e) {
            Grouping chart = Objects.requireNonNull(context.scope().region()).grouping();
            context.warn(
                    Objects.requireNonNull(chart).place(), "a label is shown without its format: " + e.getMessage());
            return Formats.text(value, "", culture);
        }
    }

    /** Returns the label that a category's points give it, which takes precedence over its member's label. */
    private static Optional<String> ownLabel(List<Series> series, int category, Options axis) {
        return series.stream()
                .map(it -> it.points().get(category))
                .filter(it -> it.value() != null)
                .flatMap(it -> Stream.of("AxisLabel", "ChartDataPointValues/X")
                        .flatMap(path -> Stream.ofNullable(it.options().value(path))))
                .findFirst()
                .map(value -> text(value, axis.text("Style/Format", ""), axis.context()));
    }

    private static Point point(Settings design, EvaluationContext context) {
        Formula formula = design.get("ChartDataPointValues/Y");
        Object value = formula == null || context.scope().size() == 0 ? null : context.value(formula);
        Number number = value == null ? null : context.convert().number(value);
        return new Point(
                number == null || !Double.isFinite(number.doubleValue()) ? null : number,
                new Options(design, context.owning(value)));
    }

    private static List<Leaf> leaves(List<Chart.Member> members, Leaf outer, String format) {
        List<Leaf> leaves = new ArrayList<>();
        for (Chart.Member member : members) {
            Grouping group = member.group();
            Formula caption =
                    member.label() == null && group != null && !group.keys().isEmpty()
                            ? group.keys().get(0)
                            : member.label();
            for (EvaluationContext context :
                    group == null ? List.of(outer.context()) : Groups.instances(group, outer.context())) {
                Object value = caption == null ? null : context.value(caption);
                String label = value instanceof Temporal && format.isEmpty()
                        ? context.convert().text(value)
                        : text(value, format, context);
                var leaf = new Leaf(
                        member.leaf(),
                        label.isEmpty()
                                ? outer.labels()
                                : Stream.concat(outer.labels().stream(), Stream.of(label))
                                        .toList(),
                        context);
                leaves.addAll(member.children().isEmpty() ? List.of(leaf) : leaves(member.children(), leaf, format));
            }
        }
        return leaves;
    }
}
