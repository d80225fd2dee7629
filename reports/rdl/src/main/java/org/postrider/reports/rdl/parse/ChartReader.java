package org.postrider.reports.rdl.parse;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.postrider.reports.rdl.design.Chart;
import org.postrider.reports.rdl.design.Grouping;
import org.postrider.reports.rdl.design.Item;
import org.postrider.reports.rdl.design.Settings;

/** Reads one chart. */
final class ChartReader {
    private static final Set<String> PLAIN = Set.of("", "Plain", "Smooth", "Stacked", "PercentStacked");

    private final ItemReader items;
    private final Formulas formulas;
    private final Element chart;
    private final Grouping region;

    ChartReader(ItemReader items, Element chart, EnclosingGroups enclosing) {
        this.items = items;
        this.chart = chart;
        formulas = items.formulas();
        region = items.groupings().region(chart, enclosing.row());
    }

    Item read() {
        List<Element> series = chart.all("ChartData/ChartSeriesCollection/ChartSeries");
        if (series.isEmpty()) {
            return items.unsupported(chart, chart, "a chart without series is not supported");
        }
        Optional<Item> refused = refusal(series);
        if (refused.isPresent()) {
            return refused.get();
        }
        var categoryCount = new AtomicInteger();
        var seriesCount = new AtomicInteger();
        List<Chart.Member> categories = members(chart.child("ChartCategoryHierarchy"), region, categoryCount);
        List<Chart.Member> seriesMembers = members(chart.child("ChartSeriesHierarchy"), region, seriesCount);
        if (series.size() != seriesCount.get()
                || series.stream()
                        .anyMatch(it -> it.all("ChartDataPoints/ChartDataPoint").size() != categoryCount.get())) {
            throw chart.invalid("its series and data points do not match its hierarchies");
        }
        Element area = chart.child("ChartAreas/ChartArea");
        if (area.flag("ChartThreeDProperties/Enabled")) {
            items.findings().note(area.place(), "a three-dimensional chart is drawn flat");
        }
        area.descendants()
                .filter(it -> it.name().equals("ChartStripLine")
                        || (it.name().equals("ChartAxisScaleBreak") && it.flag("Enabled")))
                .forEach(it -> items.findings().note(it.place(), "a " + it.name() + " is left out"));
        area.all("ChartCategoryAxes/ChartAxis").stream()
                .filter(it -> it.flag("Scalar"))
                .forEach(it -> items.findings().note(it.place(), "the points of a scalar axis are spaced evenly"));
        List<Element> axes = area.all("ChartValueAxes/ChartAxis");
        return new Chart(
                items.common(chart),
                region,
                categories,
                seriesMembers,
                series.stream().map(it -> series(it, axes)).toList(),
                new Chart.Area(
                        formulas.settings(area, "ChartCategoryAxes", "ChartValueAxes"),
                        formulas.settings(area.child("ChartCategoryAxes/ChartAxis")),
                        axis(axes, 0),
                        axis(axes, 1)),
                chart.find("ChartLegends/ChartLegend")
                        .map(it -> formulas.settings(it))
                        .orElse(null),
                chart.all("ChartTitles/ChartTitle").stream()
                        .map(it -> formulas.settings(it))
                        .toList(),
                formulas.list(chart, "ChartCustomPaletteColors/ChartCustomPaletteColor"),
                formulas.only(chart, "Palette", "ChartNoDataMessage/Caption"));
    }

    private Optional<Item> refusal(List<Element> series) {
        Optional<Element> odd = series.stream().filter(it -> kind(it).isEmpty()).findFirst();
        if (odd.isPresent()) {
            return Optional.of(items.unsupported(
                    chart,
                    odd.get(),
                    "a chart of the type "
                            + (odd.get().word("Type") + " " + odd.get().word("Subtype")).strip()
                            + " is not supported"));
        }
        Set<Chart.Kind> kinds = series.stream().flatMap(it -> kind(it).stream()).collect(Collectors.toSet());
        String what = chart.find("ChartData/ChartDerivedSeriesCollection/*").isPresent()
                ? "a calculated series"
                : chart.all("ChartAreas/ChartArea").size() > 1
                        ? "more than one chart area"
                        : kinds.size() > 1
                                        && !EnumSet.of(Chart.Kind.COLUMN, Chart.Kind.LINE, Chart.Kind.AREA)
                                                .containsAll(kinds)
                                ? "a bar or pie series beside one of another type"
                                : "";
        return what.isEmpty()
                ? Optional.empty()
                : Optional.of(items.unsupported(chart, chart, what + " is not supported"));
    }

    private static Optional<Chart.Kind> kind(Element series) {
        String subtype = series.word("Subtype");
        return Optional.ofNullable(
                switch (series.word("Type")) {
                    case "", "Column" -> PLAIN.contains(subtype) ? Chart.Kind.COLUMN : null;
                    case "Bar" -> PLAIN.contains(subtype) ? Chart.Kind.BAR : null;
                    case "Line" -> PLAIN.contains(subtype) || subtype.equals("Stepped") ? Chart.Kind.LINE : null;
                    case "Area" -> PLAIN.contains(subtype) ? Chart.Kind.AREA : null;
                    case "Shape" ->
                        subtype.endsWith("Doughnut")
                                ? Chart.Kind.DOUGHNUT
                                : subtype.isEmpty() || subtype.endsWith("Pie") ? Chart.Kind.PIE : null;
                    default -> null;
                });
    }

    private Chart.Series series(Element series, List<Element> axes) {
        Chart.Stacking stacking = switch (series.word("Subtype")) {
            case "Stacked" -> Chart.Stacking.STACKED;
            case "PercentStacked" -> Chart.Stacking.PERCENT;
            default -> Chart.Stacking.NONE;
        };
        return new Chart.Series(
                series.attribute("Name"),
                kind(series).orElseThrow(),
                stacking,
                axes.size() > 1
                        && series.word("ValueAxisName").equals(axes.get(1).attribute("Name")),
                series.all("ChartDataPoints/ChartDataPoint").stream()
                        .map(it -> formulas.settings(it))
                        .toList(),
                formulas.settings(series, "ChartDataPoints", "ChartEmptyPoints", "ChartSmartLabel"));
    }

    private Settings axis(List<Element> axes, int index) {
        return index < axes.size() ? formulas.settings(axes.get(index)) : Settings.NONE;
    }

    private List<Chart.Member> members(Element parent, Grouping outer, AtomicInteger leaves) {
        return parent.all("ChartMembers/ChartMember").stream()
                .map(member -> {
                    Grouping group = member.find("Group")
                            .map(it -> items.groupings().group(it, member.all("SortExpressions/SortExpression"), outer))
                            .orElse(null);
                    List<Chart.Member> children = members(member, group == null ? outer : group, leaves);
                    return new Chart.Member(
                            group,
                            formulas.optional(member, "Label"),
                            children,
                            children.isEmpty() ? leaves.getAndIncrement() : 0);
                })
                .toList();
    }
}
