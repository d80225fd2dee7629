package org.postrider.reports.rdl.parse;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rewrites a chart of the 2005 schema as one of the later ones. What it keeps, keeps its line. */
final class Rdl2005Chart {
    private static final Set<String> REWRITTEN = Set.of("ChartData", "NoRows");

    private static final int MOST_LEVELS = 50;

    private final Element chart;

    private Rdl2005Chart(Element chart) {
        this.chart = chart;
    }

    /** A chart of any other schema stays as it is. */
    static Element upgraded(Element chart) {
        return chart.find("ChartData/ChartSeries").isEmpty() ? chart : new Rdl2005Chart(chart).rewritten();
    }

    private Element rewritten() {
        List<Element> series = chart.all("ChartData/ChartSeries");
        Element area = node(
                "ChartArea",
                chart.child("PlotArea").child("Style"),
                renamed(chart.child("ThreeDProperties"), "ChartThreeDProperties"),
                node("ChartCategoryAxes", axis(chart.child("CategoryAxis/Axis"))),
                node("ChartValueAxes", axis(chart.child("ValueAxis/Axis"))));
        Stream<Element> parts = Stream.of(
                node("ChartCategoryHierarchy", hierarchy(chart.all("CategoryGroupings/CategoryGrouping/*"))),
                node("ChartSeriesHierarchy", hierarchy(chart.all("SeriesGroupings/SeriesGrouping/*"))),
                node(
                        "ChartData",
                        node(
                                "ChartSeriesCollection",
                                IntStream.range(0, series.size()).mapToObj(i -> series(series.get(i), i)))),
                node("ChartAreas", area),
                node(
                        "ChartLegends",
                        chart.all("Legend").stream()
                                .filter(it -> it.flag("Visible"))
                                .map(it -> renamed(it, "ChartLegend"))),
                node(
                        "ChartTitles",
                        node(
                                "ChartTitle",
                                chart.child("Title").child("Caption"),
                                chart.child("Title").child("Style"))),
                node("ChartNoDataMessage", renamed(chart.child("NoRows"), "Caption")));
        return new Element(
                chart.name(),
                chart.attributes(),
                Stream.concat(chart.children().stream().filter(it -> !REWRITTEN.contains(it.name())), parts)
                        .toList(),
                "",
                chart.place());
    }

    private Element hierarchy(List<Element> groupings) {
        List<Element> levels = groupings.stream()
                .filter(it -> it.name().matches("(Dynamic|Static).*"))
                .toList();
        // Each list of labels multiplies the members, and the schema allows only one.
        if (levels.size() > MOST_LEVELS
                || levels.stream().filter(it -> it.find("Grouping").isEmpty()).count() > 1) {
            throw chart.invalid("it has more than " + MOST_LEVELS + " groupings, or two static ones, in one direction");
        }
        return levels.isEmpty() ? node("ChartMembers", node("ChartMember")) : members(levels);
    }

    /** Each level is a group, or a list of labels, and holds those after it. */
    private Element members(List<Element> levels) {
        if (levels.isEmpty()) {
            return node("ChartMembers");
        }
        Element level = levels.get(0);
        Element inner = members(levels.subList(1, levels.size()));
        return level.find("Grouping").isEmpty()
                ? node(
                        "ChartMembers",
                        level.all("StaticMember").stream().map(it -> node("ChartMember", it.child("Label"), inner)))
                : node(
                        "ChartMembers",
                        node(
                                "ChartMember",
                                renamed(level.child("Grouping"), "Group"),
                                node(
                                        "SortExpressions",
                                        level.all("Sorting/SortBy").stream().map(it -> renamed(it, "SortExpression"))),
                                level.child("Label"),
                                inner));
    }

    private Element series(Element series, int index) {
        String type = chart.word("Type");
        boolean isRound = type.equals("Pie") || type.equals("Doughnut");
        boolean isLine = type.equals("Line") || series.word("PlotType").equals("Line");
        Element body = node(
                "ChartSeries",
                word("Type", isRound ? "Shape" : isLine ? "Line" : type),
                word("Subtype", isRound ? type : isLine ? "" : chart.word("Subtype")),
                node(
                        "ChartDataPoints",
                        series.all("DataPoints/DataPoint").stream().map(it -> point(it, isLine))));
        return new Element(body.name(), Map.of("Name", "Series" + (index + 1)), body.children(), "", series.place());
    }

    private Element point(Element point, boolean isLine) {
        Element label = point.child("DataLabel");
        return node(
                "ChartDataPoint",
                node("ChartDataPointValues", renamed(point.child("DataValues/DataValue/Value"), "Y")),
                node(
                        "ChartDataLabel",
                        label.child("Visible"),
                        label.child("Style"),
                        renamed(label.child("Value"), "Label")),
                renamed(point.child("Marker"), "ChartMarker"),
                node(
                        "Style",
                        renamed(point.child(isLine ? "Style/BorderColor/Default" : "Style/BackgroundColor"), "Color"),
                        point.child("Style").child("BorderWidth")));
    }

    /** Visible is only about the labels here. */
    private Element axis(Element axis) {
        return node(
                "ChartAxis",
                axis.child("Style"),
                axis.child("Reverse"),
                axis.child("LogScale"),
                axis.child("Scalar"),
                word("HideLabels", String.valueOf(!axis.flag("Visible"))),
                renamed(axis.child("Title"), "ChartAxisTitle"),
                renamed(axis.child("Min"), "Minimum"),
                renamed(axis.child("Max"), "Maximum"),
                renamed(axis.child("MajorInterval"), "Interval"),
                node(
                        "ChartMajorGridLines",
                        word("Enabled", String.valueOf(axis.flag("MajorGridLines/ShowGridLines")))));
    }

    private Element node(String name, Element... children) {
        return node(name, Stream.of(children));
    }

    private Element node(String name, Stream<Element> children) {
        return new Element(name, Map.of(), children.toList(), "", chart.place());
    }

    private Element word(String name, String text) {
        return new Element(name, Map.of(), List.of(), text, chart.place());
    }

    private static Element renamed(Element element, String name) {
        return new Element(name, element.attributes(), element.children(), element.text(), element.place());
    }
}
