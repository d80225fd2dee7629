package org.postrider.reports.rdl.chart;

import java.awt.AWTError;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.rdl.design.SourceLocation;
import org.postrider.reports.rdl.scope.RenderFailure;

/** Makes PNG files. */
public final class Png {
    /** Pixels for each point: 288 for each inch. */
    private static final double FINENESS = 4;

    private static final double MOST_PIXELS = 4_000_000;

    private Png() {}

    public static byte[] of(BufferedImage image) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            if (!ImageIO.write(image, "png", out)) {
                throw new IOException("its colours have no form in PNG");
            }
        }
        return bytes.toByteArray();
    }

    /** The painter works in points, on a clear background. */
    static byte[] painted(double width, double height, SourceLocation place, Consumer<Graphics2D> painter) {
        double scale = Math.min(FINENESS, Math.sqrt(MOST_PIXELS / Math.max(1, width * height)));
        try {
            var image = new BufferedImage(
                    (int) Math.max(1, width * scale), (int) Math.max(1, height * scale), BufferedImage.TYPE_INT_ARGB);
            Graphics2D canvas = image.createGraphics();
            canvas.scale(scale, scale);
            canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            canvas.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            painter.accept(canvas);
            canvas.dispose();
            return of(image);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (LinkageError | InternalError | AWTError e) {
            throw new RenderFailure(ReportException.permanent(
                    place.say(
                            "Java cannot draw on this machine; install fontconfig and a font, such as Debian's fonts-dejavu-core, and restart ("
                                    + e + ")"),
                    e));
        }
    }
}
