package org.postrider.reports.rdl.chart;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.IntFunction;
import org.jfree.chart.labels.StandardPieSectionLabelGenerator;
import org.jfree.chart.plot.PiePlot;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.RingPlot;
import org.jfree.data.general.DefaultPieDataset;
import org.jfree.data.general.PieDataset;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.design.Chart;
import org.postrider.reports.rdl.design.Colors;
import org.postrider.reports.rdl.scope.EvaluationContext;
import org.postrider.reports.rdl.scope.Options;

/** Pies and doughnuts. As in SSRS, they show their first series. */
final class PiePlots {
    private PiePlots() {}

    static Plot of(Chart design, ChartData data, EvaluationContext region) {
        ChartData.Series series = data.series().get(0);
        if (data.series().size() > 1) {
            region.warn(
                    design.common().place(),
                    "a pie shows only the first of its " + data.series().size() + " series");
        }
        var values = new DefaultPieDataset<ChartData.Category>();
        PiePlot<ChartData.Category> plot =
                series.design().kind() == Chart.Kind.DOUGHNUT ? ring(values) : new PiePlot<>(values);
        List<Integer> palette = Paints.palette(design, region);
        for (ChartData.Category category : data.categories()) {
            ChartData.Point point = series.points().get(category.index());
            values.setValue(category, Math.abs(region.convert().real(point.value())));
            plot.setSectionPaint(
                    category,
                    Paints.color(point.options(), "Style/Color", palette.get(category.index() % palette.size())));
        }
        Options first = series.points().get(0).options();
        plot.setStartAngle(-series.options().number("PieStartAngle", 0));
        plot.setShadowPaint(null);
        plot.setDefaultSectionOutlinePaint(Color.WHITE);
        plot.setSimpleLabels(!series.options()
                .word("PieLabelStyle", first.word("ChartDataLabel/Position", ""))
                .equals("outside"));
        plot.setInteriorGap(0.02);
        plot.setLabelFont(Paints.font(first, "ChartDataLabel/", 8, data.allLabels()));
        plot.setLabelPaint(Paints.color(first, "ChartDataLabel/Style/Color", Colors.BLACK));
        plot.setLabelBackgroundPaint(null);
        plot.setLabelOutlinePaint(null);
        plot.setLabelShadowPaint(null);
        plot.setLabelGenerator(labels(index -> data.label(series, index)));
        plot.setLegendItemShape(new Rectangle2D.Double(-5, -3, 10, 6));
        plot.setLegendLabelGenerator(labels(index -> data.fill(
                series.points().get(index).options().text("ChartItemInLegend/LegendText", "#AXISLABEL"),
                series,
                index,
                "")));
        return plot;
    }

    @SuppressWarnings("unchecked") // JFreeChart's RingPlot has no type parameter.
    private static PiePlot<ChartData.Category> ring(DefaultPieDataset<ChartData.Category> values) {
        var ring = new RingPlot(values);
        ring.setSectionDepth(0.5);
        ring.setSeparatorsVisible(false);
        return ring;
    }

    private static StandardPieSectionLabelGenerator labels(IntFunction<@Nullable String> text) {
        return new StandardPieSectionLabelGenerator() {
            @Override
            @SuppressWarnings("rawtypes") // As JFreeChart declares it.
            public @Nullable String generateSectionLabel(PieDataset dataset, Comparable key) {
                return text.apply(((ChartData.Category) key).index());
            }
        };
    }
}
