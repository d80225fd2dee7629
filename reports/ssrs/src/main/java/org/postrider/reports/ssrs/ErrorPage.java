package org.postrider.reports.ssrs;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.postrider.model.text.Words;

/** Reads the page with which a report server refuses a request. */
final class ErrorPage {
    private static final Pattern ERROR =
            Pattern.compile("([^.>]{0,300}\\.?\\s*)\\(\\s*(rs[A-Z]\\w+)\\s*\\)|\\b(rs[A-Z]\\w+)");
    private static final Set<String> PASSING = Set.of(
            "rsReportServerDatabaseUnavailable",
            "rsServerBusy",
            "rsErrorOpeningConnection",
            "rsReportServerServiceUnavailable");

    private ErrorPage() {}

    /** Returns each of the page's errors, with the sentence before its code. */
    static Optional<String> errors(String page) {
        String text = Words.cut(page, 50_000)
                .replaceAll("(?s)<(style|script).*?</\\1>", "")
                .replaceAll("</?a\\b[^>]*>", "")
                .replaceAll("<[^>]*>", ">")
                .replace("&#39;", "'")
                .replace("&quot;", "\"")
                .replaceAll("\\s+", " ");
        return Optional.of(ERROR.matcher(text)
                        .results()
                        .map(it -> it.group().strip())
                        .distinct()
                        .limit(3)
                        .collect(Collectors.joining(" ")))
                .filter(it -> !it.isEmpty());
    }

    static boolean mayPass(String errors) {
        return PASSING.stream().anyMatch(errors::contains);
    }
}
