package org.postrider.delivery.mail;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a list of addresses into its entries, however it was typed or pasted. */
final class AddressList {
    private static final Pattern INVISIBLE = Pattern.compile("[\\uFEFF\\u200B\\u200E\\u200F\\u202A-\\u202E]");
    private static final Pattern SPACE = Pattern.compile("\\h");

    /** Outlook writes this after an address that is a link. */
    private static final Pattern LINK = Pattern.compile(" ?<mailto:([^<>]++)>");

    private static final String QUOTED = "\"(?:[^\"\\\\\\v]++|\\\\.)*+\"";
    private static final Pattern UP_TO_SEMICOLON = Pattern.compile("(?:" + QUOTED + "|[^;\"\\v]++|\")++");
    private static final Pattern UP_TO_COMMA = Pattern.compile("(?:" + QUOTED + "|\\([^()@]*+\\)|[^,\"(]++|[\"(])++");

    /** An entry also ends after an address, unless brackets follow, which belong to it. */
    private static final Pattern UP_TO_SPACE =
            Pattern.compile("\\G *+(?:[^ \"<>@]++@[^ \"<>.]++\\.[^ \"<>]++(?= ++[^<(\\[])" + "|(?:" + QUOTED
                    + "|[^\"<]++)*+<[^<>]*+>(?! *+\\()|.++)");

    /** Such a word is no surname, but an address whose @ was mistyped. */
    private static final Pattern LIKE_A_DOMAIN = Pattern.compile(".*\\S\\.([a-z]{2,}|[A-Z]{2,})");

    private AddressList() {}

    static List<String> entries(String typed) {
        return cut(UP_TO_SEMICOLON, tidy(typed))
                .flatMap(line ->
                        joinNames(cut(UP_TO_COMMA, line)
                                        .flatMap(it -> cut(UP_TO_SPACE, it))
                                        .toList())
                                .stream())
                .toList();
    }

    /** A comma that has no address before it can be part of a name, as in {@code Reed, Ana <a@example.com>}. */
    private static List<String> joinNames(List<String> pieces) {
        List<String> entries = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (String piece : pieces) {
            words.add(piece);
            if (piece.contains("@")
                    || piece.contains("<")
                    || LIKE_A_DOMAIN.matcher(piece).matches()) {
                entries.addAll(DisplayNames.canBeOne(words) ? List.of(String.join(", ", words)) : words);
                words.clear();
            }
        }
        entries.addAll(words);
        return entries;
    }

    private static String tidy(String typed) {
        String text = SPACE.matcher(INVISIBLE.matcher(typed).replaceAll(""))
                .replaceAll(" ")
                .replace('，', ',')
                .replace('、', ',')
                .replace('；', ';')
                .replace('“', '"')
                .replace('”', '"');
        return LINK.matcher(text)
                .replaceAll(link -> text.startsWith(
                                link.group(1), link.start() - link.group(1).length())
                        ? ""
                        : "$0");
    }

    private static Stream<String> cut(Pattern piece, String text) {
        return piece.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(String::strip)
                .filter(it -> !it.isEmpty());
    }
}
