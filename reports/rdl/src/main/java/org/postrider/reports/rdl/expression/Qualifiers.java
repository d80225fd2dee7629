package org.postrider.reports.rdl.expression;

import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The namespaces and types that can stand before a shared member, and the one spelling of each member's name. */
final class Qualifiers {
    /** Reports import these, so their members need no qualifier. */
    private static final Set<String> LEADING = Set.of(
            "system",
            "microsoft",
            "strings",
            "dateandtime",
            "interaction",
            "information",
            "conversion",
            "constants",
            "financial",
            "globalization");

    /** These are imported too, but they could be the names of variables, so they count only after another qualifier. */
    private static final Set<String> FOLLOWING =
            Set.of("visualbasic", "vbmath", "text", "regularexpressions", "collections", "generic", "threading");

    private static final Set<String> TYPES = Set.of(
            "code",
            "math",
            "convert",
            "string",
            "datetime",
            "date",
            "timespan",
            "datetimeoffset",
            "guid",
            "bitconverter",
            "environment",
            "decimal",
            "double",
            "single",
            "datetimeformatinfo",
            "integer",
            "int16",
            "int32",
            "int64",
            "long",
            "boolean",
            "char",
            "regex",
            "regexoptions",
            "array",
            "dateinterval",
            "dateformat",
            "firstdayofweek",
            "firstweekofyear",
            "dayofweek",
            "tristate",
            "comparemethod",
            "midpointrounding",
            "vbstrconv",
            "cultureinfo",
            "controlchars",
            "stringcomparison",
            "stringsplitoptions",
            "dbnull",
            "uri");

    private static final Map<String, String> SAME =
            Map.of("date", "datetime", "int16", "integer", "int32", "integer", "int64", "long");

    private Qualifiers() {}

    static Expression.Name read(Token first, Tokens tokens) {
        String key = first.typed().toLowerCase(Locale.ROOT);
        var typed = new StringBuilder(first.typed());
        for (boolean isFirst = true; isImported(key, isFirst) && tokens.accept("."); isFirst = false) {
            typed.append('.').append(tokens.peek(0).typed());
            key = tokens.name();
        }
        key = SAME.getOrDefault(key, key);
        if (TYPES.contains(key) && tokens.accept(".")) {
            typed.append('.').append(tokens.peek(0).typed());
            key += "." + tokens.name();
        }
        return new Expression.Name(key, typed.toString());
    }

    private static boolean isImported(String name, boolean isFirst) {
        return LEADING.contains(name) || (!isFirst && FOLLOWING.contains(name));
    }
}
