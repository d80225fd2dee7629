package org.postrider.reports.sql.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Puts values into cells. Whatever Excel cannot hold exactly as a number or a date becomes text. */
final class XlsxCells {
    private static final int MOST_DIGITS = 15;
    private static final int LONGEST_TEXT = 32_767;
    private static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);

    /** Excel believes in a 29 February 1900, so its days are right only from here on. */
    private static final LocalDate FIRST_DAY = LocalDate.of(1900, 3, 1);

    private static final Pattern LOOKS_ESCAPED = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private final Sheet sheet;
    private final List<Optional<String>> formats;

    XlsxCells(Sheet sheet) {
        this.sheet = sheet;
        formats = sheet.fields().stream().map(ExcelPatterns::of).toList();
    }

    void write(Worksheet page, int row, Line line) {
        for (int column = 0; column < line.cells().size(); column++) {
            Object value = line.cells().get(column);
            String format = value == null ? null : put(page, row, column, value);
            if (format != null || line.isTotal()) {
                StyleSetter style = page.style(row, column).format(format);
                (line.isTotal() ? style.bold().fillColor("DFE7F1") : style).set();
            }
        }
    }

    void writeText(Worksheet page, int row, int column, String raw) {
        String text = CellText.printable(raw);
        if (text.length() > LONGEST_TEXT) {
            sheet.warn("column " + sheet.fields().get(column).name()
                    + " has text that was cut to Excel's 32,767 characters; CSV keeps all of it");
            text = text.substring(0, LONGEST_TEXT - (Character.isHighSurrogate(text.charAt(LONGEST_TEXT - 1)) ? 1 : 0));
        }
        text = text.contains("_x") ? LOOKS_ESCAPED.matcher(text).replaceAll("_x005F_") : text;
        // Only a run is marked as keeping its white space.
        if (text.length() != text.strip().length() || text.indexOf('\n') >= 0) {
            page.inlineString(row, column, RichText.builder().run(text).end().build());
        } else {
            page.inlineString(row, column, text);
        }
        if (text.indexOf('\n') >= 0) {
            page.style(row, column).wrapText(true).set();
        }
    }

    /** Returns the cell's number format, if it needs one. */
    private @Nullable String put(Worksheet page, int row, int column, Object value) {
        if (value instanceof Count count) {
            page.value(row, column, count.values());
            return null;
        }
        Optional<BigDecimal> number =
                CellText.exact(value).filter(it -> value instanceof Double || canBeNumber(it, column));
        if (number.isPresent()) {
            page.value(row, column, (Number) value);
            return formats.get(column)
                    .filter(it -> sheet.fields().get(column).isNumber())
                    .orElse(value instanceof Double ? null : plainFormat(number.get()));
        }
        LocalDateTime time =
                value instanceof LocalDate day ? day.atStartOfDay() : value instanceof LocalDateTime it ? it : null;
        if (time != null && !time.toLocalDate().isBefore(FIRST_DAY) && time.getYear() <= 9999) {
            page.value(
                    row,
                    column,
                    ChronoUnit.DAYS.between(DAY_ZERO, time) + time.toLocalTime().toNanoOfDay() / 86_400e9);
            return formats.get(column).orElse(value instanceof LocalDate ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss");
        }
        if (value instanceof Boolean truth) {
            page.value(row, column, truth);
        } else {
            writeText(page, row, column, CellText.of(value));
        }
        return null;
    }

    /** A column's format says that its values are amounts, whose sixteenth digit after the point nobody will miss. */
    private boolean canBeNumber(BigDecimal number, int column) {
        if (fits(number) || (formats.get(column).isPresent() && fits(number.setScale(0, RoundingMode.DOWN)))) {
            return true;
        }
        if (number.scale() > 0) {
            sheet.warn("column " + sheet.fields().get(column).name()
                    + " has numbers of more than 15 digits, which are text in Excel; round them, or give it a format");
        }
        return false;
    }

    private static boolean fits(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        return bare.precision() - Math.min(0, bare.scale()) <= MOST_DIGITS;
    }

    /** Excel's General would show twelve digits, or a tiny amount, with an exponent. */
    private static @Nullable String plainFormat(BigDecimal number) {
        if (number.scale() > 0) {
            return "#,##0." + "0".repeat(Math.min(30, number.scale()));
        }
        return number.precision() > 11 ? "0" : null;
    }
}
