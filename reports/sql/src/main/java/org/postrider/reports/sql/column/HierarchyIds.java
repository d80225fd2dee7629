package org.postrider.reports.sql.column;

import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/**
 * Writes SQL Server's hierarchyid as its path, such as {@code /1/3.2/}, since the driver gives only its bytes. Each
 * number is a prefix that names its range, its place in that range, and a bit that says whether it ends a level.
 */
final class HierarchyIds {
    /** {@code width} counts the bits between the prefix and the last bit. */
    private record Range(String prefix, int width, long first) {}

    private static final List<Range> RANGES = List.of(
            new Range("000100", 53, -281_479_271_682_120L),
            new Range("000101", 36, -4_294_971_464L),
            new Range("000110", 15, -4_168),
            new Range("0010", 8, -72),
            new Range("00111", 3, -8),
            new Range("01", 2, 0),
            new Range("100", 2, 4),
            new Range("101", 3, 8),
            new Range("110", 8, 16),
            new Range("1110", 13, 80),
            new Range("11110", 15, 1_104),
            new Range("111110", 36, 5_200),
            new Range("111111", 53, 4_294_972_496L));

    /** These bits of a number, counted from its right, are constant and carry no value. */
    private static final Set<Integer> FILLERS = Set.of(3, 5, 9, 16, 38);

    private HierarchyIds() {}

    static String path(byte[] bytes) throws SQLException {
        var digits = new StringBuilder();
        for (byte each : bytes) {
            digits.append(Integer.toBinaryString(0x100 | (each & 0xFF)), 1, 9);
        }
        String bits = digits.toString();
        var path = new StringBuilder("/");
        for (int at = 0; bits.indexOf('1', at) >= 0; ) {
            int start = at;
            Range range = RANGES.stream()
                    .filter(it -> bits.startsWith(it.prefix(), start)
                            && start + it.prefix().length() + it.width() < bits.length())
                    .findFirst()
                    .orElseThrow(
                            () -> new SQLDataException("0x" + HexFormat.of().formatHex(bytes) + " is no hierarchyid"));
            at += range.prefix().length();
            long place = 0;
            for (int bit = range.width() - 1; bit >= 0; bit--, at++) {
                place = FILLERS.contains(bit) ? place : 2 * place + (bits.charAt(at) - '0');
            }
            // A number before a dot is stored one higher, so that it sorts after its plain form.
            path.append(bits.charAt(at++) == '1' ? (range.first() + place) + "/" : (range.first() + place - 1) + ".");
        }
        return path.toString();
    }
}
