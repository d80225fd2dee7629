package org.postrider.reports.sql.format;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Layout;
import org.postrider.model.placeholder.DatePattern;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.api.Column;
import org.postrider.reports.output.CellText;

/** A column as people see it: its label, and its values as text. */
final class Field {
    private static final Pattern QUOTED = Pattern.compile("'[^']*'");

    private final Column column;
    private final Layout.ColumnStyle style;
    private final @Nullable Locale locale;
    private final @Nullable String pattern;
    private final Function<Object, String> printer;

    Field(Column column, Layout.ColumnStyle style, @Nullable Locale locale, Consumer<String> warn) {
        this.column = column;
        this.style = style;
        this.locale = locale;
        String wanted = style.format();
        boolean fits = wanted != null && (isForNumbers(wanted) ? isNumber() : isTime());
        if (wanted != null && !fits) {
            warn.accept("column " + column.name() + " holds " + Words.label(column.type()) + " values, so its format "
                    + Words.quote(wanted) + " was not used");
        }
        if (style.total() != null && total() == null) {
            warn.accept("column " + column.name() + " holds no numbers, so it has no " + Words.label(style.total()));
        }
        pattern = fits ? wanted : null;
        printer = printer();
    }

    static boolean isPattern(String pattern) {
        try {
            String sample = isForNumbers(pattern)
                    ? numbers(pattern, Locale.ROOT).format(1)
                    : DatePattern.parse(pattern).formatter().format(LocalDateTime.of(2027, 1, 31, 7, 0));
            return !sample.isEmpty();
        } catch (IllegalArgumentException | InvalidValueException | DateTimeException notOne) {
            return false;
        }
    }

    String name() {
        return column.name();
    }

    String label() {
        return requireNonNullElse(style.label(), column.name());
    }

    Column.Type type() {
        return column.type();
    }

    /** Null unless it has one that suits its type. */
    @Nullable
    String pattern() {
        return pattern;
    }

    String currencySymbol() {
        return DecimalFormatSymbols.getInstance(requireNonNullElse(locale, Locale.ENGLISH))
                .getCurrencySymbol();
    }

    Layout.@Nullable Total total() {
        return isNumber() || style.total() == Layout.Total.COUNT ? style.total() : null;
    }

    boolean isNumber() {
        return type() == Column.Type.INTEGER || type() == Column.Type.DECIMAL || type() == Column.Type.FLOAT;
    }

    boolean isTime() {
        return type() == Column.Type.DATE
                || type() == Column.Type.DATETIME
                || type() == Column.Type.DATETIME_WITH_OFFSET;
    }

    /** A text, such as a total's label, stays as it is in any column. */
    String text(@Nullable Object value) {
        return value == null
                        || value instanceof String
                        || value instanceof Count
                        || CellText.isInfinite(value)
                        || (value instanceof Number) != isNumber()
                ? CellText.printable(CellText.of(value))
                : printer.apply(value);
    }

    private Function<Object, String> printer() {
        Locale language = requireNonNullElse(locale, Locale.ENGLISH);
        if (pattern != null && isNumber()) {
            return numbers(pattern, language)::format;
        }
        if (isTime() && (pattern != null || (locale != null && type() != Column.Type.DATETIME_WITH_OFFSET))) {
            DateTimeFormatter localized = type() == Column.Type.DATE
                    ? DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                    : DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM);
            DateTimeFormatter formatter =
                    (pattern == null ? localized : DateTimeFormatter.ofPattern(pattern)).withLocale(language);
            return value ->
                    formatter.format(value instanceof LocalDate day ? day.atStartOfDay() : (TemporalAccessor) value);
        }
        if (locale == null) {
            return CellText::of;
        }
        // Whole numbers stay ungrouped: they are as often years and ids as amounts.
        DecimalFormat amounts = numbers("#,##0.0", language);
        return value -> {
            BigDecimal number = CellText.exact(value).orElse(BigDecimal.ZERO);
            amounts.setMaximumFractionDigits(number.scale());
            amounts.setMinimumFractionDigits(number.scale());
            return number.scale() > 0 ? amounts.format(number) : CellText.of(value);
        };
    }

    private static boolean isForNumbers(String pattern) {
        return QUOTED.matcher(pattern).replaceAll("").matches(".*[0#].*");
    }

    /** Half up, as a spreadsheet rounds. */
    private static DecimalFormat numbers(String pattern, Locale locale) {
        var format = new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(locale));
        format.setRoundingMode(RoundingMode.HALF_UP);
        return format;
    }
}
