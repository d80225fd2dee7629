package org.postrider.delivery.api;

import java.util.regex.Pattern;

/** Makes names that are one plain file on Linux and on Windows, whatever text they were made from. */
public final class FileNames {
    private static final Pattern FORBIDDEN =
            Pattern.compile("[<>:\"/\\\\|?*\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]|[. ]$");
    private static final Pattern DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private FileNames() {}

    /** Puts an underscore for each character that would mean something to a file system. */
    public static String safe(String text) {
        String name = FORBIDDEN.matcher(text).replaceAll("_");
        return name.isEmpty() || DEVICE.matcher(name).matches() ? "_" + name : name;
    }

    /**
     * Returns a safe name that ends in an extension, once.
     *
     * @param extension with or without its dot; empty for none
     */
    public static String withExtension(String name, String extension) {
        String ending = extension.isEmpty() || extension.startsWith(".") ? extension : "." + extension;
        boolean hasIt = name.regionMatches(true, name.length() - ending.length(), ending, 0, ending.length());
        return safe(hasIt ? name : (name.isEmpty() ? "_" : name) + ending);
    }
}
