package org.postrider.model.text;

import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;

/** Reads the names of languages, as Windows and browsers write them. */
public final class Locales {
    private Locales() {}

    /**
     * Reads a language with an optional script and country, such as {@code de}, {@code de-CH} or {@code sr-Latn-RS}.
     *
     * @throws InvalidValueException if any part of it is unknown
     */
    public static Locale parse(String typed) {
        Locale locale = parseLeniently(typed);
        String country = locale.getCountry();
        if (country.equals("UK")) {
            throw new InvalidValueException(
                    "locale " + Words.quote(typed) + " is unknown; try " + locale.getLanguage() + "-GB");
        }
        // Windows also has Kosovo, and regions with a number, such as 419 for Latin America.
        boolean isKnown = country.matches("|XK|\\d{3}")
                || List.of(Locale.getISOCountries()).contains(country);
        if (!isKnown || !isWellFormed(typed) || !locale.getVariant().isEmpty() || locale.hasExtensions()) {
            throw unknown(typed);
        }
        return locale;
    }

    /**
     * Judges only the language, for a key whose stored values may hold anything after that.
     *
     * @throws InvalidValueException if the language is unknown
     */
    public static Locale parseLeniently(String typed) {
        Locale locale = Locale.forLanguageTag(tag(typed));
        if (!List.of(Locale.getISOLanguages()).contains(locale.getLanguage())) {
            throw unknown(typed);
        }
        return locale;
    }

    private static boolean isWellFormed(String typed) {
        try {
            new Locale.Builder().setLanguageTag(tag(typed));
            return true;
        } catch (IllformedLocaleException e) {
            return false;
        }
    }

    private static String tag(String typed) {
        return typed.strip().replace('_', '-');
    }

    private static InvalidValueException unknown(String typed) {
        return new InvalidValueException("locale " + Words.quote(typed) + " is unknown; write it like en-GB or de-DE");
    }
}
