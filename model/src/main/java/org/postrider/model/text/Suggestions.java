package org.postrider.model.text;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the word that somebody probably meant. */
public final class Suggestions {
    private static final int MOST_LISTED = 12;
    private static final int LONGEST_COMPARED = 200;

    private Suggestions() {}

    /**
     * Returns the end of a message about an unknown word: {@code "; try Europe/London"} if one is near, else
     * {@code "; use one of a, b"} if there are few, else nothing.
     */
    public static String hint(String typed, Collection<String> valid) {
        return nearest(typed, valid).map(word -> "; try " + word).orElseGet(() -> listed(valid));
    }

    public static Optional<String> nearest(String typed, Collection<String> valid) {
        if (typed.length() > LONGEST_COMPARED) {
            return Optional.empty();
        }
        String wanted = typed.toLowerCase(Locale.ROOT);
        String nearest = null;
        int least = Math.max(1, (wanted.length() + 1) / 3) + 1;
        for (String word : valid) {
            if (Math.abs(word.length() - wanted.length()) < least) {
                int distance = distance(wanted, word.toLowerCase(Locale.ROOT));
                if (distance < least) {
                    least = distance;
                    nearest = word;
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    private static String listed(Collection<String> valid) {
        if (valid.isEmpty() || valid.size() > MOST_LISTED) {
            return "";
        }
        return (valid.size() == 1 ? "; use " : "; use one of ") + String.join(", ", valid);
    }

    /** Counts the edits that turn one into the other, where swapping two neighbours counts as one. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
