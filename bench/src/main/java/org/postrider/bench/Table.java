package org.postrider.bench;

import java.util.ArrayList;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;

/** Prints rows of text as Markdown, so that they can go into the manual as they are. */
public final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    public Table(String... headings) {
        add(headings);
    }

    public void add(String... cells) {
        rows.add(List.of(cells));
    }

    public static String format(String pattern, Object... values) {
        return new Formatter(Locale.ROOT).format(pattern, values).toString();
    }

    @Override
    public String toString() {
        List<String> lines = new ArrayList<>(rows.stream()
                .map(row -> "| " + String.join(" | ", row) + " |\n")
                .toList());
        lines.add(1, "|" + "---|".repeat(rows.get(0).size()) + "\n");
        return String.join("", lines);
    }
}
