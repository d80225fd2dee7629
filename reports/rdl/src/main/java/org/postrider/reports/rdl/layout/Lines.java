package org.postrider.reports.rdl.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A text, broken into lines for one width. Positions are from the top left of the room within its padding. */
public record Lines(List<Line> all, double height) {
    /** This share of a line's height is above its baseline. */
    private static final double ASCENT = 0.79;
    /** Sums of widths are not exact. */
    private static final double SLACK = 0.01;

    public record Line(double top, double height, List<Piece> pieces, boolean endsInWord) {
        public double baseline() {
            return top + height * ASCENT;
        }

        public double bottom() {
            return top + height;
        }
    }

    /** A stretch of text that is drawn with one pen. */
    public record Piece(String text, Pen pen, double size, double x, double width) {}

    public static Lines of(Text text, double width) {
        List<Line> lines = new ArrayList<>(1);
        double y = 0;
        List<String> markers = List.of();
        for (int i = 0; i < text.paragraphs().size(); i++) {
            Text.Paragraph paragraph = text.paragraphs().get(i);
            Text.Setting setting = paragraph.setting();
            markers = setting.listing() != Text.Listing.NONE && markers.isEmpty() ? text.markers() : markers;
            y = new Breaker(text, paragraph, width, markers.isEmpty() ? "" : markers.get(i))
                            .addTo(lines, y + setting.before())
                    + setting.after();
        }
        return new Lines(lines, y);
    }

    boolean breaksWord() {
        return all.size() > 1 && all.stream().anyMatch(Line::endsInWord);
    }

    /** Breaks one paragraph: after a space or hyphen where it can, and else anywhere. */
    private static final class Breaker {
        private final Text text;
        private final Text.Paragraph paragraph;
        private final double width;
        private final String marker;
        private final String whole;

        Breaker(Text text, Text.Paragraph paragraph, double width, String marker) {
            this.text = text;
            this.paragraph = paragraph;
            this.width = width;
            this.marker = marker;
            whole = paragraph.runs().size() == 1
                    ? paragraph.runs().get(0).text()
                    : paragraph.runs().stream().map(Text.Run::text).collect(Collectors.joining());
        }

        double addTo(List<Line> lines, double top) {
            Text.Setting setting = paragraph.setting();
            double y = top;
            int start = 0;
            do {
                double left = setting.indent() + Math.max(0, start == 0 ? setting.hanging() : -setting.hanging());
                double room = width - left - setting.right();
                int end = end(start, room);
                Line line = line(start, end, left, room, y);
                lines.add(line);
                y = line.bottom();
                start = end;
            } while (start < whole.length());
            return y;
        }

        private int end(int start, double room) {
            double used = 0;
            int lastChance = start;
            int offset = 0;
            for (Text.Run run : paragraph.runs()) {
                int stop = offset + run.text().length();
                for (int at = Math.max(start, offset); at < stop; ) {
                    int character = whole.codePointAt(at);
                    int next = at + Character.charCount(character);
                    if (character == '\n') {
                        return next;
                    }
                    used += run.pen().face().glyph(character).width()
                            * run.pen().size()
                            * text.scale();
                    if (used > room + SLACK && character != ' ' && at > start) {
                        return lastChance > start ? lastChance : at;
                    }
                    lastChance = mayBreakAfter(at, start) ? next : lastChance;
                    at = next;
                }
                offset = stop;
            }
            return whole.length();
        }

        /** Tells whether a line may end after a character. A minus sign stays with its number. */
        private boolean mayBreakAfter(int at, int start) {
            char character = whole.charAt(at);
            return character == ' '
                    || character == '\n'
                    || (character == '-' && at > start && Character.isLetter(whole.charAt(at - 1)))
                    || (character > 0x2E80 && Character.isIdeographic(character));
        }

        private Line line(int start, int fullEnd, double left, double room, double top) {
            int end = fullEnd;
            while (end > start
                    && (whole.charAt(end - 1) == '\n' || (whole.charAt(end - 1) == ' ' && fullEnd < whole.length()))) {
                end--;
            }
            List<Piece> pieces = new ArrayList<>(paragraph.runs().size());
            double x = 0;
            double height = 0;
            int offset = 0;
            for (Text.Run run : paragraph.runs()) {
                int from = Math.max(start, offset);
                int to = Math.min(end, offset + run.text().length());
                if (from < to) {
                    pieces.add(piece(whole.substring(from, to), run.pen(), x));
                    x += pieces.get(pieces.size() - 1).width();
                }
                if (from < to || (start == end && from == to)) {
                    height = Math.max(height, run.pen().lineHeight() * text.scale());
                }
                offset += run.text().length();
            }
            double shift = left
                    + switch (text.align(paragraph)) {
                        case RIGHT -> room - x;
                        case CENTER -> (room - x) / 2;
                        default -> 0;
                    };
            if (shift != 0) {
                pieces.replaceAll(it -> new Piece(it.text(), it.pen(), it.size(), it.x() + shift, it.width()));
            }
            if (start == 0 && !marker.isEmpty()) {
                Pen pen = paragraph.runs().get(0).pen();
                pieces.add(0, piece(marker, pen, shift - pen.width(marker + "  ")));
            }
            return new Line(top, height, pieces, fullEnd < whole.length() && !mayBreakAfter(fullEnd - 1, start));
        }

        private Piece piece(String part, Pen pen, double x) {
            return new Piece(part, pen, pen.size() * text.scale(), x, pen.width(part) * text.scale());
        }
    }
}
