package org.postrider.importer.source;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.config.yaml.TextEncoding;
import org.postrider.model.text.InvalidValueException;

/**
 * Describes how one CSV file was saved.
 *
 * @param headerLine from 1; tools put lines of their own before it
 */
record ExportFile(Path path, Charset charset, char separator, int headerLine) {
    /** Tools write a count of the rows after them, and the time in their own language. Windows' copy adds a Ctrl+Z. */
    static final String FOOTER = "\\s*(?:\\(\\d+ (?:[^()]|\\(\\p{L}+\\))*+\\)\\s*)?"
            + "(?:Completion time:.*|(?<![^\\r\\n])[\\p{L}\\h]+: \\d{4}-\\d\\d-\\d\\dT[\\d:.]+[+-][\\d:]+)?[\\s\\x1A]*";

    private static final int MOST_LINES_BEFORE = 5;
    private static final int LOOK_AHEAD = 100_000;

    /** The tools that save exports fall back on Windows' Western code page, and do not say so. */
    private static final Charset CODE_PAGE = Charset.forName("windows-1252");

    static ExportFile open(Path path, SourceTable table) throws IOException {
        Charset charset = TextEncoding.of(path, () -> Files.newInputStream(path), CODE_PAGE);
        char[] start = new char[LOOK_AHEAD];
        List<String> lines;
        try (Reader in = reader(path, charset)) {
            lines = new String(start, 0, Math.max(0, in.read(start)))
                    .lines()
                    .limit(MOST_LINES_BEFORE + 1)
                    .toList();
        }
        Pattern known = Pattern.compile("(?i)\\b(" + String.join("|", table.neededColumns()) + ")\"?\\h*?([,;\\t|])");
        for (int line = 0; line < lines.size(); line++) {
            Matcher header = known.matcher(lines.get(line));
            if (header.find() && !lines.get(line).contains("<")) {
                return new ExportFile(path, charset, header.group(2).charAt(0), line + 1);
            }
        }
        // Export-Csv writes nothing at all for a table without rows.
        if (lines.stream().allMatch(String::isBlank)) {
            return new ExportFile(path, charset, ',', 1);
        }
        throw new InvalidValueException(
                path.getFileName()
                        + " does not start with its columns' names, set off by commas, semicolons or tabs; in SSMS, tick \"Include column headers when copying or saving the results\", and give sqlcmd -s,");
    }

    /** Nothing tells one code page from another, so this one is a guess. */
    boolean isInCodePage() {
        return charset.equals(CODE_PAGE);
    }

    String name() {
        return String.valueOf(path.getFileName());
    }

    Reader reader() throws IOException {
        return reader(path, charset);
    }

    private static Reader reader(Path path, Charset charset) throws IOException {
        var in = new BufferedReader(new InputStreamReader(Files.newInputStream(path), charset));
        in.mark(1);
        if (in.read() != '\uFEFF') {
            in.reset();
        }
        return in;
    }
}
