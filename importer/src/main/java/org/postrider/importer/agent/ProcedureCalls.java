package org.postrider.importer.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a T-SQL command that does nothing but call {@code AddEvent} and {@code sp_start_job}. */
final class ProcedureCalls {
    private static final String TEXT = "N?'(?:[^']++|'')*+'|\"[^\"]*+\"|\\[[^]]*+]";
    private static final String ONE_ARGUMENT = "\\s*(?:@(\\w+)\\s*=\\s*)?(" + TEXT + ")\\s*";
    private static final Pattern ARGUMENT = Pattern.compile("(?i)" + ONE_ARGUMENT);
    private static final String QUALIFIER = "(?:(?:\\[[^]]+]|[\\w$]*)\\.)";

    /** These statements stand around a call from habit, and change nothing about what it starts. */
    private static final String HABITS =
            "(?:(?:use\\s+(?:\\[[^]]+]|[^\\s;]+)|set\\s+(?:nocount|xact_abort|quoted_identifier|ansi_nulls)\\s+(?:on|off)|print\\s*N?'(?:[^']++|'')*+'|go\\b|;)\\s*)*+";

    private static final Pattern CALL = Pattern.compile("(?i)\\G\\s*" + HABITS
            + "(?:exec(?:ute)?\\s+)?(?:(?<server>" + QUALIFIER + ")" + QUALIFIER + "{2}|" + QUALIFIER + "{0,2})"
            + "\\[?(?<name>AddEvent|sp_start_job)]?(?<arguments>" + ONE_ARGUMENT + "(?:," + ONE_ARGUMENT + ")?)"
            + HABITS);
    private static final Pattern TEXT_OR_COMMENT = Pattern.compile("(?s)(" + TEXT + ")|--[^\\n]*+|/\\*.*?\\*/");

    /**
     * @param arguments by their names in lower case, without the {@code @}
     * @param isRemote whether it goes to a linked server
     */
    record Call(Map<String, String> arguments, boolean isRemote) {}

    private ProcedureCalls() {}

    /** Returns no calls if the command does anything else besides. */
    static List<Call> of(String command) {
        String bare = TEXT_OR_COMMENT
                .matcher(command)
                .replaceAll(found -> Matcher.quoteReplacement(Objects.requireNonNullElse(found.group(1), " ")));
        List<Call> calls = new ArrayList<>();
        int end = 0;
        for (Matcher call = CALL.matcher(bare); call.find(); end = call.end()) {
            List<String> order = call.group("name").equalsIgnoreCase("AddEvent")
                    ? List.of("eventtype", "eventdata")
                    : List.of("job_name", "job_id");
            calls.add(new Call(arguments(call.group("arguments"), order), call.group("server") != null));
        }
        return end == bare.length() ? calls : List.of();
    }

    /** Exports differ in their line ends, which mean something only within a text. */
    static String withPlainLineEnds(String command) {
        return Pattern.compile(TEXT_OR_COMMENT.pattern() + "|\\r\\n")
                .matcher(command)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) != null ? found.group() : found.group().replace("\r", "")));
    }

    private static Map<String, String> arguments(String text, List<String> order) {
        Map<String, String> values = new HashMap<>();
        for (Matcher argument = ARGUMENT.matcher(text); argument.find(); ) {
            String quoted = argument.group(2).replaceFirst("^[Nn]", "");
            String value = quoted.substring(1, quoted.length() - 1);
            values.put(
                    argument.group(1) == null
                            ? order.get(values.size())
                            : argument.group(1).toLowerCase(Locale.ROOT),
                    quoted.startsWith("'") ? value.replace("''", "'") : value);
        }
        return values;
    }
}
