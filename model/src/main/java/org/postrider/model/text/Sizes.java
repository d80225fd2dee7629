package org.postrider.model.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes such as {@code 100MB}. KB, MB and GB count in thousands; KiB, MiB and GiB in 1,024s. */
public final class Sizes {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,3})?)\\s*([a-z]*)");
    private static final Map<String, Long> UNITS = Map.of(
            "", 1L,
            "b", 1L,
            "kb", 1_000L,
            "mb", 1_000_000L,
            "gb", 1_000_000_000L,
            "kib", 1L << 10,
            "mib", 1L << 20,
            "gib", 1L << 30);

    private Sizes() {}

    /** A bare number is bytes. */
    public static long parse(String typed) {
        Matcher size = SIZE.matcher(typed.strip().toLowerCase(Locale.ROOT));
        Long unit = size.matches() ? UNITS.get(size.group(2)) : null;
        if (unit == null) {
            throw new InvalidValueException("\"" + typed + "\" is not a size; write it like 500KB, 100MB or 2GB");
        }
        BigDecimal bytes = new BigDecimal(size.group(1)).multiply(BigDecimal.valueOf(unit));
        return bytes.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
    }

    /** Rounds the size, for people to read. */
    public static String format(long bytes) {
        List<String> units = List.of("B", "KB", "MB", "GB");
        int power = Math.min((Long.toString(bytes).length() - 1) / 3, units.size() - 1);
        BigDecimal amount = BigDecimal.valueOf(bytes, 3 * power).setScale(1, RoundingMode.HALF_UP);
        return amount.stripTrailingZeros().toPlainString() + units.get(power);
    }
}
