package org.postrider.reports.sql.format;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;
import org.postrider.reports.api.ReportException;

/** A sheet's rows with group headings and totals among them. The first are read ahead, to fit widths and draw a chart. */
final class Lines {
    private static final int MOST_AHEAD = 1_000;
    private static final long MOST_CHARACTERS_AHEAD = 2_000_000;
    private static final int MOST_GROUPS_REMEMBERED = 10_000;

    private final Sheet sheet;
    private final OptionalInt groupColumn;
    private final boolean hasTotals;
    private final Totals overall;
    private final Deque<Line> ahead = new ArrayDeque<>();
    private final Set<String> groupsSeen = new HashSet<>();
    private final List<Line> sample;
    private final boolean sampleIsAll;
    private Totals group;
    private @Nullable Object[] previous = new Object[0];
    private boolean ended;

    Lines(Sheet sheet) throws ReportException {
        this.sheet = sheet;
        groupColumn = sheet.indexOf("groupBy", sheet.layout().groupBy());
        hasTotals = sheet.fields().stream().anyMatch(field -> field.total() != null);
        overall = new Totals(sheet.fields());
        group = new Totals(sheet.fields());
        for (long size = 0; !ended && ahead.size() < MOST_AHEAD && size < MOST_CHARACTERS_AHEAD; ) {
            read();
            size += Stream.of(previous)
                    .mapToInt(cell -> cell instanceof String text
                            ? text.length()
                            : cell instanceof byte[] bytes ? bytes.length : 8)
                    .sum();
        }
        sample = List.copyOf(ahead);
        sampleIsAll = ended;
    }

    /** Returns the first lines, which {@link #next} gives too. */
    List<Line> sample() {
        return sample;
    }

    boolean sampleIsAll() {
        return sampleIsAll;
    }

    /** Returns null after the last line. */
    @Nullable
    Line next() throws ReportException {
        if (ahead.isEmpty() && !ended) {
            read();
        }
        return ahead.poll();
    }

    private void read() throws ReportException {
        @Nullable Object[] row = sheet.next();
        boolean hasBegun = previous.length > 0;
        boolean newGroup = groupColumn.isPresent()
                && (row == null
                        || !hasBegun
                        || !Objects.deepEquals(row[groupColumn.getAsInt()], previous[groupColumn.getAsInt()]));
        if (newGroup && hasBegun && hasTotals) {
            ahead.add(group.line(Line.Kind.SUBTOTAL, "Total " + heading(previous)));
        }
        if (row == null) {
            ended = true;
            if (hasBegun && hasTotals) {
                ahead.add(overall.line(Line.Kind.TOTAL, "Total"));
            }
            return;
        }
        if (newGroup) {
            begin(heading(row));
        }
        group.add(row);
        overall.add(row);
        ahead.add(new Line(Line.Kind.ROW, Arrays.asList(row)));
        previous = row;
    }

    private void begin(String heading) {
        group = new Totals(sheet.fields());
        ahead.add(new Line(Line.Kind.GROUP, List.of(heading)));
        if (groupsSeen.size() < MOST_GROUPS_REMEMBERED && !groupsSeen.add(Words.cut(heading, 200))) {
            sheet.warn("a group appears more than once; have the query ORDER BY "
                    + sheet.layout().groupBy() + " first");
        }
    }

    private String heading(@Nullable Object[] row) {
        String text = sheet.fields().get(groupColumn.getAsInt()).text(row[groupColumn.getAsInt()]);
        return text.isEmpty() ? "(none)" : text;
    }
}
