package org.postrider.admin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.settings.RdlOutline;
import org.postrider.model.text.PackedText;
import org.postrider.model.text.Words;
import org.postrider.schema.sql.Texts;

/**
 * Shows what changes in the files that are stored with an RDL report. They are packed, so its YAML does not show that.
 */
record FileChanges(Map<String, PackedText> before, Map<String, PackedText> after) {
    private static final int MOST_COMPARED = 2_000;
    private static final int MOST_SHOWN = 200;
    private static final Pattern EMBEDDED_IMAGE = Pattern.compile("(?<=<ImageData>)[^<]++");
    private static final Pattern BETWEEN_TAGS = Pattern.compile("(?<=>)(?=<)");

    private record Line(int number, String text) {}

    static FileChanges between(Definition before, Definition after) {
        return new FileChanges(files(before), files(after));
    }

    static Definition withoutFiles(Definition definition) {
        return definition instanceof Report report && report.source() instanceof ReportSource.Rdl rdl
                ? report.with(rdl.withFiles(Map.of()))
                : definition;
    }

    /** Returns the names of the files that come, go or change. */
    List<String> names() {
        return Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .filter(name -> !Objects.equals(before.get(name), after.get(name)))
                .toList();
    }

    List<String> lines() {
        return names().stream().flatMap(name -> lines(name).stream()).toList();
    }

    private List<String> lines(String name) {
        PackedText old = before.get(name);
        PackedText now = after.get(name);
        if (old == null || now == null) {
            return List.of((old == null ? "+ file " : "- file ") + name);
        }
        return RdlOutline.Folder.isImage(name)
                ? List.of("~ " + name + ": the image has changed")
                : lines(name, numbered(old.text()), numbered(now.text()));
    }

    private static List<String> lines(String name, List<Line> old, List<Line> now) {
        List<String> going = old.stream().map(Line::text).toList();
        List<String> coming = now.stream().map(Line::text).toList();
        if (going.equals(coming)) {
            return List.of("~ " + name + ": only its white space has changed");
        }
        if (LineDifference.leastChanged(going, coming) > MOST_COMPARED) {
            return List.of("~ " + name + ": more than " + Words.count(MOST_COMPARED, "line") + " have changed");
        }
        List<String> shown = new ArrayList<>();
        for (LineDifference.Hunk hunk : LineDifference.between(going, coming)) {
            shown.add("~ " + name + ":"
                    + now.get(Math.min(hunk.position(), now.size() - 1)).number());
            shown.addAll(hunk.lines());
        }
        if (shown.size() <= MOST_SHOWN) {
            return shown;
        }
        String rest = "~ " + name + ": and " + Words.count(shown.size() - MOST_SHOWN, "more line");
        return Stream.concat(shown.stream().limit(MOST_SHOWN), Stream.of(rest)).toList();
    }

    /** Drops indentation and empty lines, and splits a long line between its tags, since some tools write only one. */
    private static List<Line> numbered(String xml) {
        List<String> lines = EMBEDDED_IMAGE
                .matcher(xml)
                .replaceAll(FileChanges::summary)
                .lines()
                .toList();
        List<Line> numbered = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            int number = i + 1;
            String line = lines.get(i).strip();
            (line.length() > LineDifference.LONGEST_LINE ? BETWEEN_TAGS.splitAsStream(line) : Stream.of(line))
                    .filter(text -> !text.isEmpty())
                    .forEach(text -> numbered.add(new Line(number, text)));
        }
        return numbered;
    }

    /** The summary keeps the image's line breaks, so that the lines after it keep their numbers. */
    private static String summary(MatchResult image) {
        String base64 = image.group();
        return "(an image, with the checksum "
                + Texts.digest(base64.replaceAll("\\s", "")).substring(0, 8) + ")" + base64.replaceAll("[^\n]", "");
    }

    private static Map<String, PackedText> files(Definition definition) {
        return definition instanceof Report report && report.source() instanceof ReportSource.Rdl rdl
                ? rdl.files()
                : Map.of();
    }
}
