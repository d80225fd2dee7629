package org.postrider.importer;

import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** Says of every item what became of it. */
public final class ImportLog {
    private static final int LONGEST_DESCRIPTION = 300;

    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> remarks = new LinkedHashSet<>();

    /** The outcomes are ordered from best to worst. */
    public enum Outcome {
        CARRIED_OVER,
        CHANGED,
        LEFT_OUT
    }

    /** An entry accounts for one item, which counts as carried over unless something else is noted. */
    public static final class Entry {
        private final String kind;
        private final String title;
        private final String id;
        private final Set<String> reasons = new LinkedHashSet<>();
        private final Set<String> notes = new LinkedHashSet<>();
        private Outcome outcome = Outcome.CARRIED_OVER;
        private String becomes = "";

        private Entry(String kind, String title, String id) {
            this.kind = kind;
            this.title = title;
            this.id = id;
        }

        /** Notes the item's name in the definitions or the configuration. */
        public Entry becomes(String name) {
            becomes = name;
            return this;
        }

        /** Notes something worth knowing about an item that still works as it did. */
        public void note(String note) {
            notes.add(note);
        }

        /** Keeps an item's description in the report, since a definition has no place for it. */
        public void described(String description) {
            if (!description.isBlank()) {
                note("Its description stays behind: " + Words.cut(description.strip(), LONGEST_DESCRIPTION));
            }
        }

        /** Notes how the item now behaves differently, and what to do about it. */
        public void changed(String how) {
            outcome = outcome == Outcome.LEFT_OUT ? outcome : Outcome.CHANGED;
            reasons.add(how);
        }

        /** An item that runs on a changed schedule does not behave as before either. */
        public void runsOn(Entry schedule) {
            if (schedule.outcome == Outcome.CHANGED) {
                changed("Its schedule " + schedule.title + " is listed as changed; see that");
            }
        }

        /** Notes why the item is left out, and what to do about it. Its earlier notes no longer matter. */
        public void leftOut(String why) {
            if (outcome != Outcome.LEFT_OUT) {
                reasons.clear();
                notes.clear();
            }
            outcome = Outcome.LEFT_OUT;
            becomes = "";
            reasons.add(why);
        }

        /** One odd item must never stop the rest, so bad values end here, as the reason to leave it out. */
        public <T> Optional<T> attempt(Supplier<T> work) {
            try {
                return Optional.of(work.get());
            } catch (InvalidValueException | DateTimeException e) {
                leftOut(String.valueOf(e.getMessage()));
                return Optional.empty();
            }
        }
    }

    public Entry add(String kind, String title, String id) {
        var entry = new Entry(kind, title, id);
        entries.add(entry);
        return entry;
    }

    /** Adds advice that concerns no single item. */
    public void remark(String text) {
        remarks.add(text);
    }

    public long count(Outcome outcome) {
        return entries.stream().filter(it -> it.outcome == outcome).count();
    }

    /**
     * Writes the log with what needs a person first. Each item appears once, in an order that does not depend on the
     * source's.
     */
    String markdown(String title) {
        var page = new StringBuilder(
                "# " + title + "\n\n| Kind | Carried over | Changed | Left out |\n|---|---|---|---|\n");
        entries.stream()
                .collect(Collectors.groupingBy(it -> it.kind, TreeMap::new, Collectors.toList()))
                .forEach((kind, own) -> page.append("| ")
                        .append(kind)
                        .append(Stream.of(Outcome.values())
                                .map(outcome -> " | "
                                        + own.stream()
                                                .filter(it -> it.outcome == outcome)
                                                .count())
                                .collect(Collectors.joining()))
                        .append(" |\n"));
        page.append(remarks.isEmpty() ? "" : "\n## Before you apply\n\n");
        remarks.forEach(remark -> page.append("- ").append(remark).append('\n'));
        section(page, Outcome.LEFT_OUT, "Left out", "Why, and what to do");
        section(page, Outcome.CHANGED, "Changed", "How");
        section(page, Outcome.CARRIED_OVER, "Carried over", "Notes");
        return page.toString();
    }

    private void section(StringBuilder page, Outcome outcome, String heading, String lastColumn) {
        if (count(outcome) > 0) {
            page.append("\n## ")
                    .append(heading)
                    .append("\n\n| Kind | Item | Id | Now | ")
                    .append(lastColumn)
                    .append(" |\n|---|---|---|---|---|\n");
            entries.stream()
                    .filter(it -> it.outcome == outcome)
                    .map(it -> Stream.of(
                                    it.kind,
                                    it.title,
                                    it.id,
                                    it.becomes,
                                    Stream.concat(it.reasons.stream(), it.notes.stream())
                                            .map(ImportLog::sentence)
                                            .collect(Collectors.joining(" ")))
                            .map(ImportLog::cell)
                            .collect(Collectors.joining(" | ", "| ", " |\n")))
                    .sorted()
                    .forEach(page::append);
        }
    }

    private static String sentence(String note) {
        return (note.matches("[a-z]+,? .*") ? Character.toUpperCase(note.charAt(0)) + note.substring(1) : note)
                + (note.endsWith(".") ? "" : ".");
    }

    /** Escapes names and descriptions, so that none can end a cell or become a tag, link or image. */
    private static String cell(String text) {
        return text.replaceAll("[\\p{Cc}\\s]+", " ")
                .replace("<", "&lt;")
                .replace("|", "&#124;")
                .replace("](", "]&#40;")
                .replace("\\\\", "\\\\\\\\");
    }
}
