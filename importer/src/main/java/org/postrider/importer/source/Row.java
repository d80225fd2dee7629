package org.postrider.importer.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.postrider.model.definition.Aliases;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.design.SourceLocation;
import org.postrider.reports.rdl.parse.Element;
import org.postrider.reports.rdl.parse.Xml;

/**
 * One row, whose values are text or bytes. NULL and a column that was not exported read as empty. A value that does not
 * fit is an {@link InvalidValueException} that says where it stands.
 *
 * @param place such as {@code Schedule.csv:12}
 * @param values by column, in lower case
 * @param cutAt the lengths at which the tool that exported it cuts values off
 */
public record Row(String place, Map<String, Object> values, Set<Integer> cutAt) {
    private static final String CURE = "; export it again with etc/ssrs/export.ps1, or import with --source";
    private static final Pattern ZERO_FRACTION = Pattern.compile("^(?!-?[1-9]\\d{0,2}[.,]000$)(-?\\d+)[.,]0+$");

    public String text(String column) {
        Object value = values.get(column.toLowerCase(Locale.ROOT));
        return value instanceof byte[] bytes ? new String(bytes, UTF_8) : Objects.toString(value, "");
    }

    /** Returns bytes in hexadecimal, however they were exported. The text is empty if the export has lost them. */
    public String hex(String column) {
        return values.get(column.toLowerCase(Locale.ROOT)) instanceof byte[] bytes
                ? HexFormat.of().formatHex(bytes)
                : text(column).strip().toLowerCase(Locale.ROOT).replaceFirst("^0x|^system\\.byte\\[]", "");
    }

    /** Returns a GUID or a number that names a row, in one spelling. */
    public String id(String column) {
        return Aliases.fold(withoutZeroFraction(text(column)));
    }

    /** NULL reads as 0. */
    public long number(String column) {
        String text = withoutZeroFraction(text(column));
        if (text.isEmpty() || text.matches("(?i)true|false")) {
            return Boolean.parseBoolean(text) ? 1 : 0;
        }
        if (!text.matches("-?\\d{1,18}")) {
            throw invalid(column, Words.quote(text) + " is no whole number" + CURE);
        }
        return Long.parseLong(text);
    }

    /** Reads a count or a code, which is far from the limits of an int. */
    public int small(String column) {
        return (int) Math.max(-1_000_000_000, Math.min(1_000_000_000, number(column)));
    }

    /** Reads a number that the old server never leaves NULL, and keeps within bounds. */
    public int within(String column, int least, int most) {
        long number = number(column);
        if (text(column).isBlank()) {
            throw invalid(column, "it is empty" + CURE);
        }
        if (number < least || number > most) {
            throw invalid(
                    column, number + " is " + (number < least ? "less than " + least : "more than " + most) + CURE);
        }
        return (int) number;
    }

    /** Returns the bits of a mask that are set, counted from 1. There is at least one. */
    public Set<Integer> bits(String column, int count) {
        int mask = within(column, 1, (int) ((1L << count) - 1));
        return IntStream.rangeClosed(1, count)
                .filter(bit -> (mask >> (bit - 1) & 1) == 1)
                .boxed()
                .collect(Collectors.toSet());
    }

    /** Reads a date that must have its time of day, which a spreadsheet can drop. */
    public LocalDateTime timeOfDay(String column) {
        return time(column)
                .filter(it -> text(column).contains(":"))
                .orElseThrow(() -> invalid(column, Words.quote(text(column)) + " has no time of day" + CURE));
    }

    public Optional<LocalDateTime> time(String column) {
        String text = text(column).strip();
        try {
            return text.isEmpty()
                    ? Optional.empty()
                    : Optional.of(((LocalDateTime) ParameterType.DATETIME.parse(text)).truncatedTo(ChronoUnit.SECONDS));
        } catch (InvalidValueException e) {
            throw invalid(column, Words.quote(text) + " is no time such as 2027-01-31 07:00:00");
        }
    }

    /** Reads a long text, which must be all there. */
    public String whole(String column) {
        String text = text(column);
        if (cutAt.contains(text.length())) {
            throw cutOff(column);
        }
        return text;
    }

    /** Returns an element without children if the column is empty. */
    public Element xml(String column) {
        String text = text(column);
        try {
            return Xml.read(text.isBlank() ? "<None/>" : text, new SourceLocation(column, 1, ""));
        } catch (InvalidValueException e) {
            throw endsEarly(text)
                    ? cutOff(column)
                    : invalid(column, "it is not XML that can be read (" + e.getMessage() + ")");
        }
    }

    /** Reads a file, which an export holds in hexadecimal or in Base64. */
    public byte[] file(String column) {
        if (values.get(column.toLowerCase(Locale.ROOT)) instanceof byte[] bytes) {
            return bytes;
        }
        String text = text(column).strip();
        if (text.isEmpty() || text.equals("System.Byte[]")) {
            throw invalid(
                    column,
                    (text.isEmpty() ? "it is empty" : "Export-Csv wrote System.Byte[] in the place of its bytes")
                            + CURE);
        }
        if (text.replace("\uFEFF", "").startsWith("<")) {
            return text.getBytes(UTF_8);
        }
        String digits = text.replaceFirst("^0[xX]", "");
        boolean isHex = digits.chars().allMatch(HexFormat::isHexDigit);
        try {
            return isHex ? HexFormat.of().parseHex(digits) : Base64.getDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            throw isHex ? cutOff(column) : invalid(column, "it is neither hexadecimal nor Base64" + CURE);
        }
    }

    /** Reads a file whose own form does not show where it ends. */
    public byte[] wholeFile(String column) {
        if (values.get(column.toLowerCase(Locale.ROOT)) instanceof String text && cutAt.contains(text.length())) {
            throw cutOff(column);
        }
        return file(column);
    }

    /** Tells whether a text that starts an element does not close it. */
    public static boolean endsEarly(String xml) {
        Matcher root = Pattern.compile("<([\\w:]+)").matcher(xml);
        return xml.contains("<") && (!root.find() || !xml.contains("</" + root.group(1) + ">"));
    }

    public InvalidValueException cutOff(String column) {
        return invalid(
                column,
                "it was cut off by the exporting tool, after "
                        + Words.count(text(column).length(), "character") + CURE);
    }

    /** Returns a copy without one large value, so that the row can be kept in memory. */
    public Row without(String column) {
        Map<String, Object> kept = new HashMap<>(values);
        kept.remove(column.toLowerCase(Locale.ROOT));
        return new Row(place, kept, cutAt);
    }

    /** Spreadsheets write 2 as 2.0 or 2,00. Three zeros are left alone, since they may mean thousands. */
    private static String withoutZeroFraction(String text) {
        return ZERO_FRACTION.matcher(text.strip()).replaceFirst("$1");
    }

    public InvalidValueException invalid(String column, String message) {
        return new InvalidValueException(place + ": " + column + ": " + message);
    }
}
