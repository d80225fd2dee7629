package org.postrider.reports.rdl.vb;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;

/** Like's patterns, and .NET's regular expressions, as Java's. */
final class Patterns {
    private static final Pattern LIKE = Pattern.compile("(?s)\\[(!?)([^]]*)]|\\*+|.");

    private Patterns() {}

    static Pattern like(String pattern, int flags) {
        String regex = LIKE.matcher(pattern)
                .results()
                .map(token -> {
                    if (token.group(2) != null) {
                        return token.group(2).isEmpty()
                                ? ""
                                : "[" + token.group(1).replace('!', '^')
                                        + token.group(2).replaceAll("[\\\\\\[^&]", "\\\\$0") + "]";
                    }
                    return switch (token.group().charAt(0)) {
                        case '*' -> ".*";
                        case '?' -> ".";
                        case '#' -> "\\d";
                        default -> Pattern.quote(token.group());
                    };
                })
                .collect(Collectors.joining());
        try {
            return Pattern.compile(regex, flags | Pattern.DOTALL);
        } catch (PatternSyntaxException e) {
            throw new EvaluationException(Words.quote(pattern) + " is no pattern for Like");
        }
    }

    static void addTo(FunctionTable table) {
        table.constants(
                "regexoptions.", Map.of("none", 0, "ignorecase", 1, "multiline", 2, "compiled", 8, "singleline", 16));
        table.add("new.regex", 1, 2, it -> new Regex(it.text(0), it.whole(1)));
        table.add(
                "regex.matches",
                2,
                3,
                it -> matcher(it, 2)
                        .results()
                        .map(found -> new Match(found, 0))
                        .collect(Collectors.toCollection(ArrayList::new)));
        table.add("regex.ismatch", 2, 3, it -> matcher(it, 2).find());
        table.add("regex.replace", 3, 4, Patterns::replace);
        table.add(
                "regex.split",
                2,
                3,
                it -> new ArrayList<>(
                        List.of(matcher(it, 2).pattern().split(it.budget().metered(it.text(0)), -1))));
        table.add("regex.match", 2, 3, it -> {
            Matcher matcher = matcher(it, 2);
            return matcher.find() ? new Match(matcher.toMatchResult(), 0) : new Match(null, 0);
        });
    }

    /** Each member of a Regex is the shared function of its name, with the pattern and its options filled in. */
    static FunctionTable ofRegex() {
        var table = new FunctionTable();
        for (String name : List.of("ismatch", "match", "matches", "split", "replace")) {
            table.add(name, name.equals("replace") ? 3 : 2, it -> {
                var regex = (Regex) Objects.requireNonNull(it.get(0));
                List<@Nullable Object> values = new ArrayList<>(it.values().subList(1, it.count()));
                values.add(1, regex.pattern());
                values.add(regex.options());
                return Objects.requireNonNull(Library.find("regex." + name))
                        .body()
                        .apply(it.with(values));
            });
        }
        return table;
    }

    private static String replace(Arguments it) {
        Matcher matcher = matcher(it, 3);
        String replacement =
                it.text(2).replace("\\", "\\\\").replace("$&", "$0").replaceAll("\\$\\$|\\$(?![\\d{])", "\\\\\\$");
        var text = new StringBuilder();
        while (text.length() <= Budget.LONGEST_TEXT && matcher.find()) {
            matcher.appendReplacement(text, replacement);
        }
        return it.budget().text(matcher.appendTail(text).toString());
    }

    private static Matcher matcher(Arguments it, int optionsAt) {
        int options = it.integer(optionsAt);
        int flags = ((options & 1) != 0 ? Pattern.CASE_INSENSITIVE : 0)
                | ((options & 2) != 0 ? Pattern.MULTILINE : 0)
                | ((options & 16) != 0 ? Pattern.DOTALL : 0);
        // The usual way to say "any character". Java would go one call deeper for each that the choice matches.
        String pattern = it.text(1).replace("(.|\\n)", "([\\s\\S])");
        // In .NET only a line feed ends a line.
        return Pattern.compile(pattern, flags | Pattern.UNICODE_CHARACTER_CLASS | Pattern.UNIX_LINES)
                .matcher(it.budget().metered(it.text(0)));
    }

    record Regex(String pattern, long options) {}

    /** A match, or one of its groups. */
    record Match(@Nullable MatchResult result, int group) {
        boolean isSuccess() {
            return result != null && group <= result.groupCount() && result.group(group) != null;
        }

        @Override
        public String toString() {
            return result != null && isSuccess() ? result.group(group) : "";
        }
    }
}
