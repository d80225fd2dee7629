package org.postrider.testing;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Makes seeded slips in good text, like those that people make by accident, and a little worse. */
public final class Fuzz {
    private static final List<String> ODDITIES = List.of(
            "",
            " ",
            "\n",
            "\t",
            "\0",
            "\u00A0",
            "\uD83D",
            "é",
            "٣",
            "-",
            "--",
            "+",
            ".",
            ",",
            ";",
            ":",
            "::",
            "/",
            "\\",
            "*",
            "?",
            "#",
            "%",
            "@",
            "&a ",
            "*a",
            "'",
            "\"",
            "<",
            ">",
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            "{{",
            "}}",
            "${",
            "0",
            "-1",
            "60",
            "99999999999999999999",
            "2147483647",
            "1e999",
            "L",
            "W",
            "null",
            "~");

    private Fuzz() {}

    /**
     * Gives a parser texts that are each a few slips from one of the good ones.
     *
     * @param refusal the one exception with which it may refuse them
     */
    public static void check(
            int count, List<String> good, Class<? extends RuntimeException> refusal, Consumer<String> parser) {
        var dice = new Random(20270104);
        good.forEach(parser);
        for (int i = 0; i < count; i++) {
            String text = good.get(dice.nextInt(good.size()));
            for (int slips = 1 + dice.nextInt(3); slips > 0; slips--) {
                text = slip(text, good, dice);
            }
            try {
                parser.accept(text);
            } catch (RuntimeException e) {
                if (!refusal.isInstance(e) || String.valueOf(e.getMessage()).contains("java.")) {
                    throw new AssertionError(e + " for: " + text, e);
                }
            }
        }
    }

    private static String slip(String text, List<String> good, Random dice) {
        int from = dice.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + dice.nextInt(4));
        String donor = good.get(dice.nextInt(good.size()));
        int start = dice.nextInt(donor.length());
        String piece = dice.nextInt(3) > 0
                ? ODDITIES.get(dice.nextInt(ODDITIES.size()))
                : donor.substring(start, Math.min(donor.length(), start + 1 + dice.nextInt(8)));
        return text.substring(0, from) + piece + text.substring(to);
    }
}
