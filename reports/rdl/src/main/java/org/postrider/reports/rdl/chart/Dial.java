package org.postrider.reports.rdl.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.ui.TextAnchor;
import org.postrider.reports.rdl.design.Formula;
import org.postrider.reports.rdl.design.GaugePanel;
import org.postrider.reports.rdl.design.Settings;
import org.postrider.reports.rdl.scope.EvaluationContext;
import org.postrider.reports.rdl.scope.Options;

/** A gauge in one plain style: a track with its ranges, the scale's ends, and a bar or needle for each pointer. */
final class Dial {
    private static final int TRACK = 0xFFE4E4E4;
    private static final int POINTER = 0xFF374649;

    private final GaugePanel.Gauge gauge;
    private final EvaluationContext region;
    private final Graphics2D canvas;
    private final Rectangle2D area;
    private final Options scale;
    private final double least;
    private final double most;
    private final double size;
    private final double radius;
    private final Point2D pivot;

    Dial(GaugePanel.Gauge gauge, EvaluationContext region, Graphics2D canvas, Rectangle2D area) {
        this.gauge = gauge;
        this.region = region;
        this.canvas = canvas;
        this.area = area;
        scale = new Options(gauge.scale(), region);
        least = scale.number("MinimumValue/Value", 0);
        most = scale.number("MaximumValue/Value", 100);
        var own = new Options(gauge.settings(), region);
        double aspect = Math.max(0.1, own.number("AspectRatio", 1));
        double height = Math.min(area.getHeight(), area.getWidth() / aspect);
        size = gauge.radial() ? Math.min(height, height * aspect) : Math.min(area.getWidth(), area.getHeight());
        radius = size * scale.number("Radius", 37) / 100;
        pivot = new Point2D.Double(
                area.getCenterX() + height * aspect * (own.number("PivotX", 50) - 50) / 100,
                area.getCenterY() + height * (own.number("PivotY", 50) - 50) / 100);
    }

    void draw() {
        double thickness = gauge.radial() ? Math.max(size * 0.06, radius * scale.number("Width", 0) / 100) : size * 0.3;
        stroke(least, most, thickness, Paints.color(scale, "Style/BackgroundColor", TRACK));
        for (Settings settings : gauge.ranges()) {
            var range = new Options(settings, region);
            stroke(
                    range.number("StartValue/Value", least),
                    range.number("EndValue/Value", most),
                    thickness,
                    Paints.color(range, "Style/BackgroundColor", TRACK));
        }
        for (Settings settings : gauge.pointers()) {
            var pointer = new Options(settings, region);
            Formula input = settings.get("GaugeInputValue/Value");
            Object raw = input == null ? null : region.value(input);
            if (raw != null) {
                point(
                        pointer,
                        region.convert().real(raw) * pointer.number("GaugeInputValue/Multiplier", 1)
                                + pointer.number("GaugeInputValue/AddConstant", 0),
                        thickness);
            }
        }
        if (!scale.flag("ScaleLabels/Hidden", false)) {
            canvas.setFont(Paints.font(scale, "ScaleLabels/", 8, "")
                    .deriveFont((float) Math.min(8, size * (gauge.radial() ? 0.08 : 0.28))));
            canvas.setColor(Color.DARK_GRAY);
            for (int step = 0; step <= 4; step++) {
                double value = least + (most - least) * step / 4;
                Point2D at = at(value, gauge.radial() ? -0.15 : 0.33);
                TextUtils.drawAlignedString(
                        ChartData.text(value, scale.text("ScaleLabels/Style/Format", ""), region),
                        canvas,
                        (float) at.getX(),
                        (float) at.getY(),
                        TextAnchor.CENTER);
            }
        }
    }

    private void point(Options pointer, double value, double thickness) {
        Color color = Paints.color(pointer, "Style/BackgroundColor", POINTER);
        Color visible = color.equals(Color.WHITE) ? new Color(POINTER) : color;
        String type = pointer.word("Type", gauge.radial() ? "needle" : "marker");
        if (type.equals("bar") || type.equals("thermometer")) {
            stroke(least, value, gauge.ranges().isEmpty() ? thickness : thickness / 2, visible);
            return;
        }
        canvas.setColor(visible);
        canvas.setStroke(new BasicStroke((float) (size * 0.03), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        double reach = thickness / size * 0.6;
        canvas.draw(new Line2D.Double(type.equals("needle") ? pivot : at(value, -reach), at(value, reach)));
    }

    private void stroke(double start, double end, double thickness, Color color) {
        var path = new Path2D.Double();
        int steps = gauge.radial() ? 90 : 1;
        double from = within(start);
        double to = within(end);
        path.moveTo(at(from, 0).getX(), at(from, 0).getY());
        for (int step = 0; step < steps; step++) {
            Point2D next = at(from + (to - from) * (step + 1) / steps, 0);
            path.lineTo(next.getX(), next.getY());
        }
        canvas.setColor(color);
        canvas.setStroke(new BasicStroke((float) thickness, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        canvas.draw(path);
    }

    /** Returns a value's point on the track, or beside it by a share of the gauge's size. */
    private Point2D at(double value, double beside) {
        double along = most == least ? 0 : (within(value) - least) / (most - least);
        double share = scale.flag("Reversed", false) ? 1 - along : along;
        if (gauge.radial()) {
            // Angles run clockwise from the bottom.
            double angle = Math.toRadians(scale.number("StartAngle", 20) + share * scale.number("SweepAngle", 320));
            double reach = radius + size * beside;
            return new Point2D.Double(pivot.getX() - reach * Math.sin(angle), pivot.getY() + reach * Math.cos(angle));
        }
        double inset = 0.08 + 0.84 * share;
        return area.getWidth() >= area.getHeight()
                ? new Point2D.Double(area.getX() + area.getWidth() * inset, area.getCenterY() + size * beside)
                : new Point2D.Double(area.getCenterX() + size * beside, area.getMaxY() - area.getHeight() * inset);
    }

    private double within(double value) {
        return Math.max(Math.min(least, most), Math.min(Math.max(least, most), value));
    }
}
