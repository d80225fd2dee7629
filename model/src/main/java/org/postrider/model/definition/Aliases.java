package org.postrider.model.definition;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The other names that a definition answers to, such as its ids in SSRS or SQL Server Agent. */
public final class Aliases {
    private static final Pattern GUID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private Aliases() {}

    /**
     * Returns the one spelling of an alias: tools write a GUID in either letter case, and some put braces around it.
     */
    public static String fold(String typed) {
        return typed.strip().replaceFirst("^\\{(.*)}$", "$1").toLowerCase(Locale.ROOT);
    }

    public static boolean isGuid(String typed) {
        return GUID.matcher(fold(typed)).matches();
    }

    /** Maps each alias to the name of the first definition that has it. */
    public static Map<String, String> index(List<Definition> definitions) {
        Map<String, String> names = new HashMap<>();
        definitions.forEach(
                definition -> definition.aliases().forEach(alias -> names.putIfAbsent(alias, definition.name())));
        return names;
    }
}
