package org.postrider.cli.print;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints rows in aligned columns. The last column runs on, so that a message is never cut. */
public final class Table {
    private static final int WIDEST = 60;

    private final List<List<String>> rows = new ArrayList<>();

    /** A table without headings is a list of labels and values. */
    public Table(String... headings) {
        if (headings.length > 0) {
            rows.add(List.of(headings));
        }
    }

    public Table row(@Nullable Object... cells) {
        rows.add(Arrays.stream(cells)
                .map(cell -> cell == null ? "-" : Terminal.oneLine(cell.toString()))
                .toList());
        return this;
    }

    /** Adds a label and its value, if there is one. */
    public Table fact(String label, @Nullable Object value) {
        return value == null || value.toString().isEmpty() ? this : row(label + ":", value);
    }

    public void print(Terminal terminal) {
        int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
        Arrays.setAll(
                widths,
                column -> rows.stream()
                        .mapToInt(row -> Math.min(WIDEST, row.get(column).length()))
                        .max()
                        .orElse(0));
        for (List<String> row : rows) {
            var line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                line.append(row.get(column))
                        .append(" "
                                .repeat(2
                                        + Math.max(
                                                0,
                                                widths[column] - row.get(column).length())));
            }
            terminal.say(line.toString().stripTrailing());
        }
    }
}
