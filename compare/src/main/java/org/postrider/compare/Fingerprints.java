package org.postrider.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** One side of a region, as eight bytes for each row and each column. */
final class Fingerprints {
    private static final long ODD_FACTOR = 0x9E3779B97F4A7C15L;

    private final MessageDigest digest = sha256();
    private final Region region;
    private final List<String> columns;
    private final long[] ofRows;
    /** Each column's fingerprint is a sum, so the order of the rows does not change it. */
    private final long[] ofColumns;

    private boolean hasValues;

    Fingerprints(Region region, List<String> columns) {
        this.region = region;
        this.columns = columns;
        ofRows = new long[region.rows()];
        ofColumns = new long[columns.size()];
        region.forEach(columns, (values, row) -> {
            long[] cells = ofCells(values);
            for (int column = 0; column < cells.length; column++) {
                ofRows[row] = ofRows[row] * ODD_FACTOR + cells[column];
                ofColumns[column] += cells[column];
                hasValues = hasValues || !values.get(column).isEmpty();
            }
        });
    }

    boolean hasValues() {
        return hasValues;
    }

    /** Returns the rows that the other side does not have at the same position. */
    BitSet displacedFrom(Fingerprints other) {
        var displaced = new BitSet();
        IntStream.range(0, ofRows.length)
                .filter(row -> row >= other.ofRows.length || ofRows[row] != other.ofRows[row])
                .forEach(displaced::set);
        return displaced;
    }

    /** Returns the rows that the other side has nowhere. A row that comes twice needs two partners. */
    BitSet missingFrom(Fingerprints other) {
        long[] theirs = other.displacedFrom(this).stream()
                .mapToLong(row -> other.ofRows[row])
                .sorted()
                .toArray();
        // A search finds the same one of several equal values each time, so their count is kept at its place.
        int[] partners = new int[theirs.length];
        Arrays.stream(theirs).forEach(row -> partners[Arrays.binarySearch(theirs, row)]++);
        var missing = new BitSet();
        displacedFrom(other).stream().forEach(row -> {
            int place = Arrays.binarySearch(theirs, ofRows[row]);
            missing.set(row, place < 0 || partners[place]-- <= 0);
        });
        return missing;
    }

    List<String> columnsUnlike(Fingerprints other) {
        return IntStream.range(0, columns.size())
                .filter(column -> ofColumns[column] != other.ofColumns[column])
                .mapToObj(columns::get)
                .toList();
    }

    /** Returns a fingerprint of each value, for at most {@code most} of the given rows. */
    SortedMap<Integer, long[]> cellsOf(BitSet rows, int most) {
        SortedMap<Integer, long[]> cells = new TreeMap<>();
        region.forEach(columns, (values, row) -> {
            if (rows.get(row) && cells.size() < most) {
                cells.put(row, ofCells(values));
            }
        });
        return cells;
    }

    private long[] ofCells(List<String> values) {
        return values.stream()
                .mapToLong(value ->
                        ByteBuffer.wrap(digest.digest(value.getBytes(UTF_8))).getLong())
                .toArray();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
