package org.postrider.reports.rdl.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** The shapes of indicators, chosen by the words in their style's name. */
final class IndicatorShapes {
    private static final double LARGEST = 14;

    private IndicatorShapes() {}

    static void draw(Graphics2D canvas, String style, Color color, Rectangle2D area) {
        if (style.equals("none")) {
            return;
        }
        double radius = Math.min(LARGEST, Math.min(area.getWidth(), area.getHeight()) * 0.8) / 2;
        AffineTransform before = canvas.getTransform();
        canvas.translate(area.getCenterX(), area.getCenterY());
        canvas.scale(radius, radius);
        canvas.setColor(color);
        canvas.fill(shape(style));
        canvas.setTransform(before);
    }

    /** The shape fits within a square from -1 to 1. */
    private static Shape shape(String style) {
        if (style.contains("arrow")) {
            double degrees = style.contains("incline")
                    ? (style.contains("up") ? 45 : 135)
                    : style.contains("up") ? 0 : style.contains("down") ? 180 : 90;
            return AffineTransform.getRotateInstance(Math.toRadians(degrees))
                    .createTransformedShape(polygon(0, -1, 0.85, 0, 0.35, 0, 0.35, 1, -0.35, 1, -0.35, 0, -0.85, 0));
        }
        if (style.contains("dash")) {
            return new Rectangle2D.Double(-0.9, -0.3, 1.8, 0.6);
        }
        if (style.contains("triangle")) {
            return style.contains("down") ? polygon(-1, -0.8, 1, -0.8, 0, 0.8) : polygon(-1, 0.8, 1, 0.8, 0, -0.8);
        }
        if (style.contains("diamond")) {
            return polygon(0, -1, 1, 0, 0, 1, -1, 0);
        }
        if (style.contains("check")) {
            return polygon(-1, 0.1, -0.65, -0.25, -0.3, 0.15, 0.65, -0.85, 1, -0.5, -0.3, 0.85);
        }
        if (style.contains("cross")) {
            return new BasicStroke(0.45f)
                    .createStrokedShape(polygon(-0.7, -0.7, 0.7, 0.7, 0, 0, 0.7, -0.7, -0.7, 0.7, 0, 0));
        }
        if (style.contains("exclamation")) {
            Path2D mark = polygon(-0.25, -1, 0.25, -1, 0.15, 0.35, -0.15, 0.35);
            mark.append(new Ellipse2D.Double(-0.22, 0.55, 0.44, 0.44), false);
            return mark;
        }
        if (style.contains("flag")) {
            return polygon(-0.7, 1, -0.7, -1, 0.9, -0.4, -0.5, 0.2, -0.5, 1);
        }
        Area disc = new Area(new Ellipse2D.Double(-0.9, -0.9, 1.8, 1.8));
        // Ratings differ only in how full they are.
        double full = style.matches(".*(none|empty).*")
                ? 0
                : style.matches(".*(one|quarter)(filled|star)?") && !style.contains("three")
                        ? 0.25
                        : style.matches(".*(two|half).*") ? 0.5 : style.matches("(?!three).*three.*") ? 0.75 : 1;
        disc.subtract(new Area(new Arc2D.Double(-0.7, -0.7, 1.4, 1.4, 90, 360 * (1 - full), Arc2D.PIE)));
        return disc;
    }

    private static Path2D polygon(double... points) {
        var path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        path.closePath();
        return path;
    }
}
