package org.postrider.delivery.api;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A key that a plugin takes, and the handle by which it reads the value. Postrider parses what users type, so
 * durations, sizes and mistakes read the same in every plugin.
 *
 * @param <T> the value's type
 */
public final class Setting<T> {
    /** Says how the typed text is read. */
    public enum Type {
        TEXT,
        /** No message ever repeats the value. */
        SECRET,
        /** The value is a list of texts. A single text counts as a list of one. */
        LIST,
        CHOICE,
        BOOLEAN,
        INTEGER,
        DURATION,
        SIZE,
        PATH
    }

    private final String key;
    private final Type type;
    private final List<String> choices;
    private final boolean required;
    private final @Nullable T fallback;

    private Setting(String key, Type type, List<String> choices, boolean required, @Nullable T fallback) {
        this.key = key;
        this.type = type;
        this.choices = choices;
        this.required = required;
        this.fallback = fallback;
    }

    private static <T> Setting<T> of(String key, Type type, String... choices) {
        return new Setting<>(key, type, List.of(choices), false, null);
    }

    public static Setting<String> text(String key) {
        return of(key, Type.TEXT);
    }

    public static Setting<String> secret(String key) {
        return of(key, Type.SECRET);
    }

    public static Setting<List<String>> list(String key) {
        return of(key, Type.LIST);
    }

    /** Users may type a choice in any letter case; the plugin gets it as it is spelled here. */
    public static Setting<String> choice(String key, String... choices) {
        return of(key, Type.CHOICE, choices);
    }

    public static Setting<Boolean> flag(String key) {
        return of(key, Type.BOOLEAN);
    }

    public static Setting<Integer> integer(String key) {
        return of(key, Type.INTEGER);
    }

    public static Setting<Duration> duration(String key) {
        return of(key, Type.DURATION);
    }

    /** The value is a number of bytes. */
    public static Setting<Long> size(String key) {
        return of(key, Type.SIZE);
    }

    /** The value is a local file. A relative path starts at {@link Settings#folder}. */
    public static Setting<Path> path(String key) {
        return of(key, Type.PATH);
    }

    /** Returns a copy of this setting that must be given. */
    public Setting<T> required() {
        return new Setting<>(key, type, choices, true, null);
    }

    /** Returns a copy of this setting with a default value. */
    public Setting<T> orElse(T value) {
        return new Setting<>(key, type, choices, false, value);
    }

    public String key() {
        return key;
    }

    public Type type() {
        return type;
    }

    public List<String> choices() {
        return choices;
    }

    public boolean isRequired() {
        return required;
    }

    Optional<T> fallback() {
        return Optional.ofNullable(fallback);
    }

    @Override
    public String toString() {
        return key;
    }
}
