package org.postrider.reports.rdl.chart;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.ui.TextAnchor;
import org.postrider.reports.rdl.design.Colors;
import org.postrider.reports.rdl.design.Formula;
import org.postrider.reports.rdl.design.GaugePanel;
import org.postrider.reports.rdl.design.Settings;
import org.postrider.reports.rdl.expression.Expression;
import org.postrider.reports.rdl.scope.EvaluationContext;
import org.postrider.reports.rdl.scope.Groups;
import org.postrider.reports.rdl.scope.Options;

/** Draws gauge panels, for one rendering. */
public final class Gauges {
    private final Map<List<Object>, Formula> bounds = new HashMap<>();

    /** Draws the panel as PNG, without its own background and border. */
    public byte[] draw(GaugePanel panel, EvaluationContext outer, double width, double height) {
        EvaluationContext region = Groups.region(panel.region(), outer);
        var whole = new Rectangle2D.Double(0, 0, width, height);
        return Png.painted(width, height, panel.common().place(), canvas -> {
            Map<String, Rectangle2D> parents = new HashMap<>();
            int count = panel.gauges().size() + panel.indicators().size();
            for (GaugePanel.Gauge gauge : panel.gauges()) {
                Rectangle2D area = area(new Options(gauge.settings(), region), whole, parents.size(), count);
                parents.put(gauge.name(), area);
                new Dial(gauge, region, canvas, area).draw();
            }
            for (GaugePanel.Indicator indicator : panel.indicators()) {
                Rectangle2D area = area(new Options(indicator.settings(), region), whole, parents.size(), count);
                parents.put(indicator.name(), area);
                state(indicator, region)
                        .ifPresent(state -> IndicatorShapes.draw(
                                canvas,
                                state.word("IndicatorStyle", "circle"),
                                Paints.color(state, "Color", Colors.BLACK),
                                area));
            }
            for (Settings settings : panel.labels()) {
                var label = new Options(settings, region);
                label(
                        canvas,
                        label,
                        parents.getOrDefault(label.text("ParentItem", "").replaceFirst(".*\\.", ""), whole));
            }
        });
    }

    /** Parts that have no size of their own stand side by side. */
    private static Rectangle2D area(Options part, Rectangle2D within, int index, int count) {
        boolean isPlaced = part.number("Width", 0) > 0 && part.number("Height", 0) > 0;
        double[] percent = isPlaced
                ? new double[] {
                    part.number("Left", 0), part.number("Top", 0), part.number("Width", 0), part.number("Height", 0)
                }
                : new double[] {100.0 * index / count, 0, 100.0 / count, 100};
        return new Rectangle2D.Double(
                within.getX() + within.getWidth() * percent[0] / 100,
                within.getY() + within.getHeight() * percent[1] / 100,
                within.getWidth() * percent[2] / 100,
                within.getHeight() * percent[3] / 100);
    }

    private Optional<Options> state(GaugePanel.Indicator indicator, EvaluationContext region) {
        var options = new Options(indicator.settings(), region);
        Formula input = indicator.settings().get("GaugeInputValue/Value");
        Object raw = input == null ? null : region.value(input);
        if (input == null || raw == null || options.flag("Hidden", false)) {
            return Optional.empty();
        }
        double value = region.convert().real(raw);
        if (options.word("TransformationType", "percentage").equals("percentage")) {
            double least = bound(options, "MinimumValue/Value", "min", input);
            double most = bound(options, "MaximumValue/Value", "max", input);
            value = most == least ? 100 : Math.max(0, Math.min(100, 100 * (value - least) / (most - least)));
        }
        double wanted = value;
        return indicator.states().stream()
                .map(it -> new Options(it, region))
                .filter(state -> {
                    double start = state.number("StartValue/Value", Double.NaN);
                    double end = state.number("EndValue/Value", start);
                    return wanted >= Math.min(start, end) && wanted <= Math.max(start, end);
                })
                .findFirst();
    }

    /** A bound that is left open is the least or greatest input in the indicator's scope. */
    private double bound(Options options, String path, String aggregate, Formula input) {
        double given = options.number(path, Double.NaN);
        if (!Double.isNaN(given)) {
            return given;
        }
        Formula across = bounds.computeIfAbsent(
                List.of(options.settings(), aggregate),
                key -> new Formula(
                        new Expression.Call(
                                new Expression.Name(aggregate, aggregate),
                                List.of(
                                        input.expression(),
                                        new Expression.Literal(options.text("TransformationScope", "")))),
                        input.place(),
                        false));
        return options.context().convert().real(options.context().value(across));
    }

    private static void label(Graphics2D canvas, Options label, Rectangle2D parent) {
        String text = ChartData.text(label.value("Text"), label.text("Style/Format", ""), label.context());
        if (text.isBlank() || label.flag("Hidden", false)) {
            return;
        }
        Rectangle2D area = area(label, parent, 0, 1);
        Font font = Paints.font(label, "", 10, text);
        double wanted = label.flag("UseFontPercent", false)
                ? font.getSize2D() * Math.min(parent.getWidth(), parent.getHeight()) / 100
                : font.getSize2D();
        double width = font.deriveFont((float) wanted)
                .getStringBounds(text, canvas.getFontRenderContext())
                .getWidth();
        canvas.setFont(font.deriveFont((float) (wanted * Math.min(1, area.getWidth() / width))));
        canvas.setColor(Paints.color(label, "Style/Color", Colors.BLACK));
        TextUtils.drawAlignedString(
                text, canvas, (float) area.getCenterX(), (float) area.getCenterY(), TextAnchor.CENTER);
    }
}
