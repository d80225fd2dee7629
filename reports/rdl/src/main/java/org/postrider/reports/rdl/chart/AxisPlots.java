package org.postrider.reports.rdl.chart;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.CategoryLabelPositions;
import org.jfree.chart.axis.LogarithmicAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.category.DefaultCategoryDataset;
import org.postrider.reports.rdl.design.Chart;
import org.postrider.reports.rdl.design.Colors;
import org.postrider.reports.rdl.scope.EvaluationContext;
import org.postrider.reports.rdl.scope.Options;

/** Plots columns, bars, lines and areas, alone or together. */
final class AxisPlots {
    private static final int LIGHT = 0xFFDCDCDC;
    private static final int MOST_TICKS = 200;

    private final Chart design;
    private final ChartData data;
    private final EvaluationContext region;
    private final Options categoryOptions;
    private final boolean isSideways;

    /** Series that one renderer draws. */
    private record Layer(Chart.Kind kind, Chart.Stacking stacking, boolean onSecondAxis) {}

    AxisPlots(Chart design, ChartData data, EvaluationContext region) {
        this.design = design;
        this.data = data;
        this.region = region;
        categoryOptions = new Options(design.area().categoryAxis(), region);
        isSideways = design.series().get(0).kind() == Chart.Kind.BAR;
    }

    CategoryPlot plot(double width, double height) {
        var plot = new CategoryPlot();
        plot.setOrientation(isSideways ? PlotOrientation.HORIZONTAL : PlotOrientation.VERTICAL);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        var axis = new CategoryAxis();
        List<ChartData.Category> categories = categories(axis, (isSideways ? height : width) * 0.75);
        plot.setDomainAxis(axis);
        Map<Layer, List<ChartData.Series>> layers = data.series().stream()
                .collect(Collectors.groupingBy(
                        it -> new Layer(
                                it.design().kind(),
                                it.design().stacking(),
                                it.design().onSecondAxis()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        int index = 0;
        for (Map.Entry<Layer, List<ChartData.Series>> layer : layers.entrySet()) {
            plot.setDataset(index, values(layer.getKey(), layer.getValue(), categories));
            plot.setRenderer(
                    index,
                    Renderers.of(
                            layer.getKey().kind(),
                            layer.getKey().stacking() != Chart.Stacking.NONE,
                            layer.getValue(),
                            categories,
                            data));
            plot.mapDatasetToRangeAxis(index++, layer.getKey().onSecondAxis() ? 1 : 0);
        }
        var values = new Options(design.area().valueAxis(), region);
        addValueAxis(plot, 0, values, layers.keySet());
        if (layers.keySet().stream().anyMatch(Layer::onSecondAxis)) {
            addValueAxis(plot, 1, new Options(design.area().secondValueAxis(), region), layers.keySet());
        }
        if (layers.keySet().stream().allMatch(it -> it.kind() == Chart.Kind.AREA)) {
            axis.setCategoryMargin(0);
        }
        plot.setRangeGridlinesVisible(values.flag("ChartMajorGridLines/Enabled", true));
        plot.setRangeGridlinePaint(Paints.color(values, "ChartMajorGridLines/Style/Border/Color", LIGHT));
        plot.setRangeGridlineStroke(new BasicStroke(0.5f));
        var legend = new LegendItemCollection();
        data.series().stream()
                .filter(it -> !it.options().flag("ChartItemInLegend/Hidden", false))
                .forEach(it -> legend.add(Charts.legendItem(it.label(), it.color())));
        plot.setFixedLegendItems(legend);
        return plot;
    }

    /**
     * Returns the categories in the order in which they are drawn. Labels that are too wide are turned, and those that
     * would still collide are left out.
     */
    private List<ChartData.Category> categories(CategoryAxis axis, double length) {
        dress(axis, categoryOptions);
        boolean isTight = !axis.isVisible() || !categoryOptions.flag("Margin", true);
        // A data bar must not touch those in the rows above and below it.
        double margin = data.categories().size() == 1 ? 0.15 : isTight ? 0 : 0.02;
        axis.setLowerMargin(margin);
        axis.setUpperMargin(margin);
        axis.setMaximumCategoryLabelLines(2);
        Font font = axis.getTickLabelFont();
        double slot = length / data.categories().size();
        double widest = data.categories().stream()
                .flatMap(it -> Stream.of(it.label().split(" ", -1)))
                .mapToDouble(word -> font.getStringBounds(word, new FontRenderContext(null, true, true))
                        .getWidth())
                .max()
                .orElse(0);
        boolean turns = !isSideways && (widest > slot * 0.8 || categoryOptions.number("Angle", 0) != 0);
        if (turns) {
            axis.setCategoryLabelPositions(
                    Math.abs(categoryOptions.number("Angle", 0)) == 90 || slot < 2 * font.getSize2D()
                            ? CategoryLabelPositions.UP_90
                            : CategoryLabelPositions.UP_45);
            axis.setMaximumCategoryLabelLines(1);
        }
        axis.setMaximumCategoryLabelWidthRatio(turns || isSideways ? 0.45f : 1.2f);
        int every = turns || isSideways ? (int) Math.ceil(font.getSize2D() / slot) : 1;
        // SSRS puts a bar chart's first category at the bottom.
        boolean reversed = isSideways != categoryOptions.flag("Reverse", false);
        return data.categories().stream()
                .map(it -> it.index() % every == 0 ? it : new ChartData.Category(it.index(), ""))
                .sorted(
                        reversed
                                ? Comparator.<ChartData.Category>reverseOrder()
                                : Comparator.<ChartData.Category>naturalOrder())
                .toList();
    }

    private DefaultCategoryDataset values(
            Layer layer, List<ChartData.Series> series, List<ChartData.Category> categories) {
        var values = new DefaultCategoryDataset();
        values.setNotify(false);
        for (ChartData.Category category : categories) {
            double total = series.stream()
                    .mapToDouble(it -> Math.abs(region.convert()
                            .real(it.points().get(category.index()).value())))
                    .sum();
            for (int i = 0; i < series.size(); i++) {
                Number value = series.get(i).points().get(category.index()).value();
                values.addValue(
                        value != null && layer.stacking() == Chart.Stacking.PERCENT && total > 0
                                ? Double.valueOf(100 * value.doubleValue() / total)
                                : value,
                        Integer.valueOf(i),
                        category);
            }
        }
        return values;
    }

    private void addValueAxis(CategoryPlot plot, int index, Options options, Set<Layer> layers) {
        boolean isLogarithmic = options.flag("LogScale", false);
        NumberAxis axis = isLogarithmic ? logarithmic() : new NumberAxis();
        dress(axis, options);
        axis.setAutoRangeIncludesZero(!isLogarithmic && options.flag("IncludeZero", true));
        axis.setInverted(options.flag("Reverse", false));
        axis.setUpperMargin(0.1);
        axis.setNumberFormatOverride(new TickFormat(options.text("Style/Format", ""), region));
        plot.setRangeAxis(index, axis);
        boolean isShare = layers.stream()
                .anyMatch(it -> it.stacking() == Chart.Stacking.PERCENT && it.onSecondAxis() == (index == 1));
        double least = options.number("Minimum", axis.getLowerBound());
        double most = options.number("Maximum", isShare ? 100 : axis.getUpperBound());
        if (least < most) {
            axis.setRange(least, most);
        }
        double interval = options.number("Interval", 0);
        if (interval > 0 && axis.getRange().getLength() / interval <= MOST_TICKS) {
            axis.setTickUnit(new NumberTickUnit(interval));
        }
    }

    private static NumberAxis logarithmic() {
        var axis = new LogarithmicAxis(null);
        axis.setAllowNegativesFlag(true);
        return axis;
    }

    private void dress(Axis axis, Options options) {
        String title = options.text("ChartAxisTitle/Caption", "");
        axis.setVisible(options.flag("Visible", true));
        axis.setLabel(title.isBlank() ? null : title);
        axis.setLabelFont(Paints.font(options, "ChartAxisTitle/", 8, title));
        axis.setLabelPaint(Paints.color(options, "ChartAxisTitle/Style/Color", Colors.BLACK));
        axis.setTickLabelsVisible(!options.flag("HideLabels", false));
        axis.setTickLabelFont(Paints.font(options, "", 8, data.allLabels()));
        axis.setTickLabelPaint(Paints.color(options, "Style/Color", Colors.BLACK));
        axis.setAxisLineVisible(!options.word("Style/Border/Style", "").equals("none"));
        axis.setAxisLinePaint(Paints.color(options, "Style/Border/Color", 0xFF808080));
        axis.setTickMarksVisible(false);
    }

    /** Labels an axis in a .NET format. */
    private static final class TickFormat extends NumberFormat {
        private final String format;
        private final transient EvaluationContext context;

        TickFormat(String format, EvaluationContext context) {
            this.format = format;
            this.context = context;
        }

        @Override
        public StringBuffer format(double number, StringBuffer out, FieldPosition position) {
            return out.append(ChartData.text(number, format, context));
        }

        @Override
        public StringBuffer format(long number, StringBuffer out, FieldPosition position) {
            return format((double) number, out, position);
        }

        @Override
        public Number parse(String text, ParsePosition position) {
            throw new UnsupportedOperationException("an axis is only ever written");
        }
    }
}
