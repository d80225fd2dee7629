package org.postrider.delivery.mail;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a name from a recipient who lacks an address. Outlook copies a person as {@code Reed, Ana <a@example.com>},
 * which looks just like two people, {@code Ana, Bo <b@example.com>}. So what cannot be a name is refused, and what may
 * be either is taken for a name and pointed out.
 */
final class DisplayNames {
    /** A dot may end an initial, but Ana.Reed is a login, and so is AReed. */
    private static final Pattern SURNAME =
            Pattern.compile("(?!\\p{Lu}{2}\\p{Ll})(?:[\\p{L}\\p{M}'’‘ ()&-]|\\.(?!\\p{L}{2}))++");

    /** What follows a surname is no whole entry, as one is that starts with a quoted name or with an address. */
    private static final Pattern REST_OF_NAME = Pattern.compile("(?![^ <(\\[]*@)[^<(\\[\"].*[>)\\]]");

    /** These follow a comma without being one more person. */
    private static final Pattern SUFFIX = Pattern.compile(
            "(?:Jr|Sr|II|III|IV|Dr|Prof|Esq|Ph\\.?D|M\\.?D|MBA|CPA|CFA|Inc|Ltd|LLC)\\.?(?: *[<(\\[].*)?");

    private static final Pattern LOWER_CASE = Pattern.compile("[\\p{Ll}\\P{L}]++");
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|^'.*'(?= *<)");
    private static final Pattern ADDRESS = Pattern.compile("([\\w.+-][\\w.+'-]*+)@[\\w.-]++");

    /** These find what comes before a comma, and a login that only a space parts from a name. */
    private static final List<Pattern> PERHAPS_SOMEBODY = List.of(
            Pattern.compile("([^,(<]++), *+(.*)"),
            Pattern.compile("(\\p{Ll}[^\\p{Lu} ]*+|\\w++\\\\\\S++) ++(\\p{Lu}.*)"));

    private DisplayNames() {}

    /** Tells whether the pieces between commas, of which only the last has an address, can be one person. */
    static boolean canBeOne(List<String> pieces) {
        String last = pieces.get(pieces.size() - 1);
        return REST_OF_NAME.matcher(last).matches()
                && pieces.stream().filter(SUFFIX.asMatchPredicate().negate()).count() <= 2
                && pieces.subList(0, pieces.size() - 1).stream()
                        .allMatch(word -> SURNAME.matcher(word).matches()
                                && (!LOWER_CASE.matcher(word).matches() || isSpeltByAddress(word, last)));
    }

    /** Tells whether a part of an entry that is read as a name may have been meant as one more recipient. */
    static boolean mayHideSomebody(String entry) {
        String unquoted = QUOTED.matcher(entry).replaceAll("").strip();
        long addresses = ADDRESS.matcher(unquoted)
                .results()
                .map(it -> it.group().toLowerCase(Locale.ROOT))
                .distinct()
                .count();
        return addresses > 1
                || PERHAPS_SOMEBODY.stream()
                        .map(form -> form.matcher(unquoted))
                        .filter(Matcher::matches)
                        .findFirst()
                        .filter(it -> !it.group(1).contains("@") && !isSpeltByAddress(it.group(1), it.group(2)))
                        .isPresent();
    }

    /** Reed belongs to {@code Ana <ana.reed@example.com>}, and also to areed, reeda, anareed and reedana. */
    private static boolean isSpeltByAddress(String surname, String rest) {
        Matcher address = ADDRESS.matcher(rest);
        String own = letters(surname);
        if (own.isEmpty() || !address.find()) {
            return false;
        }
        String mailbox = address.group(1).toLowerCase(Locale.ROOT);
        String given = letters(rest.replaceFirst("[ <(\\[].*", ""));
        String initial = given.isEmpty() ? "" : given.substring(0, 1);
        return List.of(mailbox.split("[^a-z]++")).contains(own)
                || List.of(initial + own, own + initial, given + own, own + given)
                        .contains(letters(mailbox));
    }

    private static String letters(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z]", "");
    }
}
