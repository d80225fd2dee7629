package org.postrider.reports.rdl.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.postrider.reports.output.SubstituteFont;
import org.postrider.reports.output.Typeface;
import org.postrider.reports.rdl.design.Chart;
import org.postrider.reports.rdl.design.Colors;
import org.postrider.reports.rdl.scope.EvaluationContext;
import org.postrider.reports.rdl.scope.Options;

/** The fonts and colours of charts. */
final class Paints {
    private static final Map<Map.Entry<String, Typeface>, Font> FONTS = new ConcurrentHashMap<>();
    private static final String USUAL_PALETTE =
            "418CF0 FCB441 E0400A 056492 BFBFBF 1A3B69 FFE382 129CDD CA6B4B 005CDB F3D288 506381 F1B9A8 E0830A 7893BE";
    private static final Map<String, String> PALETTES = Map.of(
            "pacific", "01B8AA 374649 FD625E F2C80F 5F6B6D 8AD4EB FE9666 A66999 3599B8 DFBFBF",
            "excel", "9999FF 993366 FFFFCC CCFFFF 660066 FF8080 0066CC CCCCFF 000080 FF00FF",
            "fire", "FFD700 FF0000 FF1493 DC143C FF8C00 FF00FF FFFF00 FF4500 C71585 DDE221",
            "earthtones", "FF8000 B8860B C04000 6B8E23 CD853F C0C000 228B22 D2691E 808000 20B2AA",
            "pastel", "87CEEB 32CD32 BA55D3 F08080 4682B4 9ACD32 40E0D0 FF69B4 F0E68C D2B48C",
            "berry", "8A2BE2 BA55D3 4169E1 C71585 0000FF DA70D6 7B68EE C000C0 0000CD 800080",
            "chocolate", "A0522D D2691E 8B0000 CD853F A52A2A F4A460 8B4513 C04000 B22222 B65C3A",
            "seagreen", "2E8B57 66CDAA 4682B4 008B8B 5F9EA0 3CB371 48D1CC B0C4DE 8FBC8B 87CEEB",
            "grayscale", "C8C8C8 A7A7A7 868686 656565 444444 232323");

    private Paints() {}

    /** Returns the font of the Style in some settings. Text that the bundled fonts lack gets this machine's. */
    static Font font(Options options, String prefix, double usualSize, String text) {
        Typeface wanted = options.typeface(prefix + "Style/");
        SubstituteFont substitute = SubstituteFont.of(wanted.family());
        Font font = FONTS.computeIfAbsent(
                Map.entry(substitute.bundled(), new Typeface("", wanted.bold(), wanted.italic())), key -> {
                    try (InputStream in = substitute.open(key.getValue())) {
                        return Font.createFont(Font.TRUETYPE_FONT, in);
                    } catch (IOException | FontFormatException e) {
                        throw new InternalError(e.getMessage(), e);
                    }
                });
        return (font.canDisplayUpTo(text.replace('\n', ' ')) < 0
                        ? font
                        : new Font(Font.SANS_SERIF, wanted.bold() ? Font.BOLD : Font.PLAIN, 1))
                .deriveFont((float) options.length(prefix + "Style/FontSize", usualSize));
    }

    static Color color(Options options, String path, int usual) {
        return new Color(options.color(path, usual), true);
    }

    static List<Integer> palette(Chart chart, EvaluationContext context) {
        String name = new Options(chart.settings(), context).word("Palette", "");
        List<Integer> custom = chart.customColors().stream()
                .flatMap(it -> Colors.parse(context.convert().text(Options.value(it, context))).stream())
                .toList();
        return name.equals("custom") && !custom.isEmpty()
                ? custom
                : Stream.of(PALETTES.getOrDefault(name, USUAL_PALETTE).split(" ", -1))
                        .map(hex -> Colors.BLACK | Integer.parseInt(hex, 16))
                        .toList();
    }
}
