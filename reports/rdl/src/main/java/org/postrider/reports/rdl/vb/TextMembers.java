package org.postrider.reports.rdl.vb;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.format.Formats;

/** The members of String, which count from 0, and of its helpers. */
final class TextMembers {
    private static final String WHITE_SPACE = " \t\r\n\f\u00a0";

    /** These are not numbers as in .NET, so that Split can tell an option from a count. */
    enum Splitting {
        NONE,
        REMOVE_EMPTY_ENTRIES
    }

    private TextMembers() {}

    static FunctionTable ofString() {
        var table = new FunctionTable();
        table.add("length", 1, it -> (long) it.text(0).length());
        table.add("chars item", 2, it -> it.text(0).substring(it.integer(1), it.integer(1) + 1));
        table.add("toupper toupperinvariant", 1, 2, it -> it.text(0).toUpperCase(Locale.ROOT));
        table.add("tolower tolowerinvariant", 1, 2, it -> it.text(0).toLowerCase(Locale.ROOT));
        table.add("trim", 1, FunctionTable.MANY, it -> trim(it.text(0), characters(it), true, true));
        table.add("trimstart", 1, FunctionTable.MANY, it -> trim(it.text(0), characters(it), true, false));
        table.add("trimend", 1, FunctionTable.MANY, it -> trim(it.text(0), characters(it), false, true));
        table.add(
                "substring",
                2,
                3,
                it -> it.text(0)
                        .substring(
                                it.integer(1),
                                it.has(2)
                                        ? it.integer(1) + it.integer(2)
                                        : it.text(0).length()));
        table.add("contains", 2, 3, it -> it.compared(0).contains(it.compared(1)));
        table.add("startswith", 2, 3, it -> it.compared(0).startsWith(it.compared(1)));
        table.add("endswith", 2, 3, it -> it.compared(0).endsWith(it.compared(1)));
        table.add("indexof", 2, 3, it -> (long) it.compared(0).indexOf(it.compared(1), start(it, 0)));
        table.add("lastindexof", 2, 3, it ->
                (long) it.compared(0).lastIndexOf(it.compared(1), start(it, Integer.MAX_VALUE)));
        table.add("replace", 3, it -> TextFunctions.replaceAll(it.text(0), it.text(1), it.text(2), it.budget()));
        table.add(
                "insert",
                3,
                it -> it.budget()
                        .text(new StringBuilder(it.text(0))
                                .insert(it.integer(1), it.text(2))
                                .toString()));
        table.add(
                "remove",
                2,
                3,
                it -> it.text(0).substring(0, it.integer(1))
                        + (it.has(2) ? it.text(0).substring(it.integer(1) + it.integer(2)) : ""));
        table.add("padleft", 2, 3, it -> padding(it) + it.text(0));
        table.add("padright", 2, 3, it -> it.text(0) + padding(it));
        table.add("tochararray", 1, it -> characters(it.text(0)));
        table.add("split", 1, FunctionTable.MANY, TextMembers::split);
        return table;
    }

    static FunctionTable ofBuilder() {
        var table = new FunctionTable();
        table.add("append", 2, it -> builder(it).append(it.text(1)));
        table.add("appendline", 1, 2, it -> builder(it).append(it.text(1) + "\r\n"));
        table.add(
                "appendformat",
                2,
                FunctionTable.MANY,
                it -> builder(it).append(Formats.compose(it.text(1), it.rest(2), it.culture())));
        table.add("length", 1, it -> (long) builder(it).length());
        table.add("clear", 1, it -> builder(it).delete(0, Integer.MAX_VALUE));
        table.add("remove", 3, it -> builder(it).delete(it.integer(1), it.integer(1) + it.integer(2)));
        table.add("insert", 3, it -> builder(it).insert(it.integer(1), it.text(2)));
        table.add(
                "replace",
                3,
                it -> builder(it)
                        .replace(
                                0,
                                Integer.MAX_VALUE,
                                TextFunctions.replaceAll(it.text(0), it.text(1), it.text(2), it.budget())));
        return table;
    }

    static FunctionTable ofMatch() {
        var table = new FunctionTable();
        table.add("value", 1, it -> it.text(0));
        table.add("success", 1, it -> it.get(0) instanceof Patterns.Match match && match.isSuccess());
        table.add(
                "groups",
                2,
                it -> it.get(0) instanceof Patterns.Match match
                        ? new Patterns.Match(match.result(), it.integer(1))
                        : null);
        return table;
    }

    static List<@Nullable Object> characters(String text) {
        return new ArrayList<>(text.chars().mapToObj(Character::toString).toList());
    }

    static String trim(String text, String unwanted, boolean start, boolean end) {
        int from = 0;
        int to = text.length();
        while (start && from < to && unwanted.indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        while (end && from < to && unwanted.indexOf(text.charAt(to - 1)) >= 0) {
            to--;
        }
        return text.substring(from, to);
    }

    private static String characters(Arguments it) {
        return it.count() == 1
                ? WHITE_SPACE
                : it.rest(1).stream().map(it.convert()::text).collect(Collectors.joining());
    }

    private static int start(Arguments it, int usual) {
        return it.get(2) instanceof Comparison ? usual : it.integer(2, usual);
    }

    private static String padding(Arguments it) {
        return (it.has(2) ? it.text(2).substring(0, 1) : " ")
                .repeat(Math.max(0, it.budget().length(it.whole(1)) - it.text(0).length()));
    }

    /** A text where a character is expected counts as its first one. Only an array holds whole separators. */
    private static Object split(Arguments it) {
        Stream<String> separators = it.get(1) instanceof List
                ? it.list(1).stream().map(it.convert()::text)
                : IntStream.range(1, it.count())
                        .filter(i -> it.get(i) instanceof String)
                        .mapToObj(i -> it.text(i).substring(0, 1));
        String any = it.count() == 1 ? "\\s" : separators.map(Pattern::quote).collect(Collectors.joining("|"));
        boolean dropsEmpty = Objects.equals(it.get(it.count() - 1), Splitting.REMOVE_EMPTY_ENTRIES);
        if (dropsEmpty && it.get(2) instanceof Number) {
            throw new EvaluationException("Split takes a count or RemoveEmptyEntries here, but not both");
        }
        return Stream.of(it.text(0).split(any, it.get(2) instanceof Number ? it.integer(2) : -1))
                .filter(part -> !dropsEmpty || !part.isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static StringBuilder builder(Arguments it) {
        var builder = (StringBuilder) Objects.requireNonNull(it.get(0));
        if (builder.length() > Budget.LONGEST_TEXT) {
            it.budget().length(builder.length());
        }
        return builder;
    }
}
