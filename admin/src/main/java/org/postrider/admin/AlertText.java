package org.postrider.admin;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.postrider.model.text.Words;
import org.postrider.schema.value.Finding;

/** The words of an alert. */
public record AlertText(String subject, String body) {
    private static final int MOST_NAMED = 50;

    static AlertText of(List<Finding> begun, List<Finding> over) {
        List<String> lines = new ArrayList<>();
        if (!begun.isEmpty()) {
            lines.add("Needs a person:\n");
            lines.addAll(lines(begun, Finding::message));
            lines.add(
                    "\npostrider status shows how things stand now, and postrider show record ID the details of one record.\n");
        }
        if (!over.isEmpty()) {
            lines.add("Cleared:\n");
            lines.addAll(lines(over, finding -> "no longer so: " + finding.message()));
        }
        List<Finding> main = begun.isEmpty() ? over : begun;
        String what = main.get(0).subject() + (main.size() == 1 ? "" : " and " + (main.size() - 1) + " more");
        return new AlertText(
                begun.isEmpty() ? "Postrider: cleared: " + what : "Postrider: trouble with " + what,
                String.join("\n", lines).strip() + "\n");
    }

    /** Writes each cause's first finding in full, and the others by name. */
    public static List<String> lines(List<Finding> findings, Function<Finding, String> words) {
        List<String> lines = new ArrayList<>();
        for (List<Finding> alike : Health.byCause(findings)) {
            lines.add("- " + words.apply(alike.get(0)));
            if (alike.size() > 1) {
                lines.add("  Likewise " + (alike.size() - 1) + " more: "
                        + alike.stream()
                                .skip(1)
                                .limit(MOST_NAMED)
                                .map(AlertText::name)
                                .collect(joining(", ")) + (alike.size() - 1 > MOST_NAMED ? ", …" : ""));
            }
        }
        return lines;
    }

    /** Returns a finding's subject, with the number of records if it stands for several. */
    public static String name(Finding finding) {
        return finding.subject() + (finding.count() > 1 ? " (" + Words.count(finding.count(), "record") + ")" : "");
    }
}
