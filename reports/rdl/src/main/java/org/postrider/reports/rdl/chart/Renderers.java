package org.postrider.reports.rdl.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Paint;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.renderer.AreaRendererEndType;
import org.jfree.chart.renderer.category.AbstractCategoryItemRenderer;
import org.jfree.chart.renderer.category.AreaRenderer;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.CategoryItemRenderer;
import org.jfree.chart.renderer.category.CategoryStepRenderer;
import org.jfree.chart.renderer.category.LineAndShapeRenderer;
import org.jfree.chart.renderer.category.StackedAreaRenderer;
import org.jfree.chart.renderer.category.StackedBarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.CategoryDataset;
import org.postrider.reports.rdl.design.Chart;
import org.postrider.reports.rdl.design.Colors;
import org.postrider.reports.rdl.scope.Options;

/** Chooses and dresses JFreeChart's renderer for some series of one kind. */
final class Renderers {
    private Renderers() {}

    static CategoryItemRenderer of(
            Chart.Kind kind,
            boolean stacked,
            List<ChartData.Series> series,
            List<ChartData.Category> categories,
            ChartData data) {
        BiFunction<Integer, Integer, Paint> paints = (row, column) -> Paints.color(
                series.get(row).points().get(categories.get(column).index()).options(),
                "Style/Color",
                series.get(row).color());
        AbstractCategoryItemRenderer renderer = switch (kind) {
            case LINE -> lines(series);
            case AREA -> areas(stacked);
            default -> bars(stacked, paints);
        };
        for (int i = 0; i < series.size(); i++) {
            Options point = series.get(i).points().get(0).options();
            renderer.setSeriesPaint(i, new Color(series.get(i).color(), true));
            renderer.setSeriesStroke(
                    i,
                    new BasicStroke(
                            (float) Math.max(0.25, point.length("Style/Border/Width", 1)),
                            BasicStroke.CAP_ROUND,
                            BasicStroke.JOIN_ROUND));
            renderer.setSeriesShape(i, new Ellipse2D.Double(-2, -2, 4, 4));
            renderer.setSeriesItemLabelFont(i, Paints.font(point, "ChartDataLabel/", 8, data.allLabels()));
            renderer.setSeriesItemLabelPaint(i, Paints.color(point, "ChartDataLabel/Style/Color", Colors.BLACK));
        }
        if (kind == Chart.Kind.BAR && !stacked) {
            renderer.setDefaultPositiveItemLabelPosition(
                    new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
            renderer.setDefaultNegativeItemLabelPosition(
                    new ItemLabelPosition(ItemLabelAnchor.OUTSIDE9, TextAnchor.CENTER_RIGHT));
        }
        renderer.setDefaultItemLabelsVisible(true);
        renderer.setDefaultItemLabelGenerator(new StandardCategoryItemLabelGenerator() {
            @Override
            public String generateLabel(CategoryDataset dataset, int row, int column) {
                return Objects.requireNonNullElse(
                        data.label(series.get(row), categories.get(column).index()), "");
            }
        });
        return renderer;
    }

    private static AbstractCategoryItemRenderer lines(List<ChartData.Series> series) {
        if (series.get(0).options().word("Subtype", "").equals("stepped")) {
            return new CategoryStepRenderer();
        }
        var lines = new LineAndShapeRenderer(true, false);
        for (int i = 0; i < series.size(); i++) {
            List<ChartData.Point> points = series.get(i).points();
            // A point between two gaps has no line to show it.
            boolean hasLonePoint = IntStream.range(0, points.size())
                    .anyMatch(at -> points.get(at).value() != null
                            && (at == 0 || points.get(at - 1).value() == null)
                            && (at == points.size() - 1 || points.get(at + 1).value() == null));
            lines.setSeriesShapesVisible(
                    i,
                    hasLonePoint
                            || !points.get(0)
                                    .options()
                                    .text("ChartMarker/Type", "None")
                                    .equals("None"));
        }
        return lines;
    }

    private static AreaRenderer areas(boolean stacked) {
        AreaRenderer areas = stacked ? new StackedAreaRenderer() : new AreaRenderer();
        areas.setEndType(AreaRendererEndType.TRUNCATE);
        return areas;
    }

    private static BarRenderer bars(boolean stacked, BiFunction<Integer, Integer, Paint> paints) {
        BarRenderer bars = stacked
                ? new StackedBarRenderer() {
                    @Override
                    public Paint getItemPaint(int row, int column) {
                        return paints.apply(row, column);
                    }
                }
                : new BarRenderer() {
                    @Override
                    public Paint getItemPaint(int row, int column) {
                        return paints.apply(row, column);
                    }
                };
        bars.setBarPainter(new StandardBarPainter());
        bars.setShadowVisible(false);
        bars.setItemMargin(0);
        return bars;
    }
}
