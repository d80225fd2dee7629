package org.postrider.reports.rdl.chart;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.plot.PiePlot;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.VerticalAlignment;
import org.postrider.reports.rdl.design.Chart;
import org.postrider.reports.rdl.design.Colors;
import org.postrider.reports.rdl.scope.EvaluationContext;
import org.postrider.reports.rdl.scope.Groups;
import org.postrider.reports.rdl.scope.Options;

/** Draws a chart: its plot, with its titles and legend. */
public final class Charts {
    private Charts() {}

    /** Draws the chart as PNG, without its own background and border. */
    public static byte[] draw(Chart design, EvaluationContext outer, double width, double height) {
        EvaluationContext region = Groups.region(design.region(), outer);
        ChartData data = ChartData.of(design, region);
        return Png.painted(width, height, design.common().place(), canvas -> {
            boolean isRound = design.series().stream().anyMatch(it -> it.kind().isRound());
            boolean isBare = !isRound
                    && !new Options(design.area().categoryAxis(), region).flag("Visible", true)
                    && !new Options(design.area().valueAxis(), region).flag("Visible", true);
            Plot plot = data.isEmpty()
                    ? new PiePlot<String>()
                    : isRound
                            ? PiePlots.of(design, data, region)
                            : new AxisPlots(design, data, region).plot(width, height);
            var options = new Options(design.settings(), region);
            plot.setNoDataMessage(isBare ? "" : options.text("ChartNoDataMessage/Caption", ""));
            plot.setNoDataMessageFont(Paints.font(options, "", 8, ""));
            plot.setOutlineVisible(false);
            plot.setBackgroundPaint(
                    Paints.color(new Options(design.area().settings(), region), "Style/BackgroundColor", Colors.NONE));
            plot.setInsets(isBare ? new RectangleInsets(1, 1, 1, 1) : new RectangleInsets(6, 4, 4, 10));
            var chart = new JFreeChart(null, null, plot, false);
            chart.setBackgroundPaint(null);
            design.titles().forEach(title -> addTitle(chart, new Options(title, region)));
            if (design.legend() != null && !data.isEmpty()) {
                addLegend(chart, new Options(design.legend(), region), data);
            }
            chart.draw(canvas, new Rectangle2D.Double(0, 0, width, height));
        });
    }

    private static void addTitle(JFreeChart chart, Options options) {
        String caption = options.text("Caption", "");
        if (!caption.isBlank() && !options.flag("Hidden", false)) {
            var title = new TextTitle(caption, Paints.font(options, "", 10, caption));
            title.setPaint(Paints.color(options, "Style/Color", Colors.BLACK));
            place(title, options.word("Position", "topcenter"));
            chart.addSubtitle(title);
        }
    }

    private static void addLegend(JFreeChart chart, Options options, ChartData data) {
        if (!options.flag("Hidden", false)) {
            var legend = new LegendTitle(chart.getPlot());
            legend.setItemFont(Paints.font(options, "", 8, data.allLabels()));
            legend.setItemPaint(Paints.color(options, "Style/Color", Colors.BLACK));
            place(legend, options.word("Position", "righttop"));
            chart.addSubtitle(legend);
        }
    }

    /** A position names an edge, and then a place along it. */
    private static void place(Title title, String position) {
        title.setPosition(
                position.startsWith("top")
                        ? RectangleEdge.TOP
                        : position.startsWith("bottom")
                                ? RectangleEdge.BOTTOM
                                : position.startsWith("left") ? RectangleEdge.LEFT : RectangleEdge.RIGHT);
        title.setHorizontalAlignment(
                position.endsWith("left")
                        ? HorizontalAlignment.LEFT
                        : position.endsWith("right") ? HorizontalAlignment.RIGHT : HorizontalAlignment.CENTER);
        title.setVerticalAlignment(
                position.endsWith("top")
                        ? VerticalAlignment.TOP
                        : position.endsWith("bottom") ? VerticalAlignment.BOTTOM : VerticalAlignment.CENTER);
        title.setPadding(4, 6, 4, 6);
    }

    static LegendItem legendItem(String label, int color) {
        return new LegendItem(label, null, null, null, new Rectangle2D.Double(-5, -3, 10, 6), new Color(color, true));
    }
}
