package org.postrider.reports.sql.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.output.CellText;
import org.postrider.reports.output.Excel;

/** Puts values into cells. Whatever Excel cannot hold exactly as a number or a date becomes text. */
final class XlsxCells {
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

    void writeText(Worksheet page, int row, int column, String text) {
        if (!Excel.putText(page, row, column, text)) {
            sheet.warn("column " + sheet.fields().get(column).name()
                    + " has text that was cut to Excel's 32,767 characters; CSV keeps all of it");
        }
        if (text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0) {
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
        OptionalDouble serial = time == null ? OptionalDouble.empty() : Excel.serial(time);
        if (serial.isPresent()) {
            page.value(row, column, serial.getAsDouble());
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
        if (Excel.holdsExactly(number)
                || (formats.get(column).isPresent() && Excel.holdsExactly(number.setScale(0, RoundingMode.DOWN)))) {
            return true;
        }
        if (number.scale() > 0) {
            sheet.warn("column " + sheet.fields().get(column).name()
                    + " has numbers of more than 15 digits, which are text in Excel; round them, or give it a format");
        }
        return false;
    }

    /** Excel's General would show twelve digits, or a tiny amount, with an exponent. */
    private static @Nullable String plainFormat(BigDecimal number) {
        if (number.scale() > 0) {
            return "#,##0." + "0".repeat(Math.min(30, number.scale()));
        }
        return number.precision() > 11 ? "0" : null;
    }
}
