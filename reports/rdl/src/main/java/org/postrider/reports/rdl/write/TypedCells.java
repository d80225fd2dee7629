package org.postrider.reports.rdl.write;

import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.temporal.Temporal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.postrider.reports.output.CellText;
import org.postrider.reports.output.Excel;
import org.postrider.reports.rdl.format.ExcelFormats;
import org.postrider.reports.rdl.scope.FormattedValue;
import org.postrider.reports.rdl.vb.Conversions;

/** Makes a workbook's numbers, dates and times of what text boxes show. */
final class TypedCells {
    private final Map<List<Object>, Optional<String>> formats = new HashMap<>();

    /** A cell's number, and its format unless that is Excel's General. */
    record Cell(Number number, Optional<String> format) {}

    /**
     * Returns empty for text, and for what Excel would change, such as a number of twenty digits or a time with its
     * offset.
     */
    Optional<Cell> of(FormattedValue shown) {
        Object value = Conversions.widened(shown.value());
        if (value instanceof Duration span) {
            return cell(Excel.serial(span), ExcelFormats.ofSpan(span, shown.format()));
        }
        if (value instanceof Temporal time) {
            boolean showsOffset = !(time instanceof LocalDateTime)
                    && (shown.format().isEmpty()
                            ? time instanceof OffsetDateTime
                            : ExcelFormats.needsOffset(shown.format()));
            return showsOffset
                    ? Optional.empty()
                    : cell(
                            Excel.serial(LocalDateTime.from(time)),
                            format(
                                    Temporal.class,
                                    shown,
                                    () -> Optional.of(ExcelFormats.ofDate(shown.format(), shown.culture()))));
        }
        return CellText.exact(value)
                .filter(it -> Excel.holdsExactly(it.setScale(0, RoundingMode.DOWN)))
                .map(it -> new Cell(
                        it, format(Number.class, shown, () -> ExcelFormats.ofNumber(shown.format(), shown.culture()))));
    }

    private Optional<String> format(Class<?> kind, FormattedValue shown, Supplier<Optional<String>> translation) {
        return formats.computeIfAbsent(
                List.of(kind, shown.format(), shown.culture().name()), key -> translation.get());
    }

    private static Optional<Cell> cell(OptionalDouble serial, Optional<String> format) {
        return serial.isPresent() && format.isPresent()
                ? Optional.of(new Cell(serial.getAsDouble(), format))
                : Optional.empty();
    }
}
