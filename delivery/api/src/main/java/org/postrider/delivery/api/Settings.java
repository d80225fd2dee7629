package org.postrider.delivery.api;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The typed values of a channel, or of a {@code deliver} entry. Immutable. */
public final class Settings {
    private final Path folder;
    private final Map<String, Object> values;
    private final Set<String> pending;

    /**
     * Postrider calls this; a plugin's tests will prefer {@link #empty} and {@link #with}.
     *
     * @param values by key, each of its setting's type
     * @param pending the keys whose values are not known yet
     */
    public Settings(Path folder, Map<String, Object> values, Set<String> pending) {
        this.folder = folder;
        this.values = Map.copyOf(values);
        this.pending = Set.copyOf(pending);
    }

    public static Settings empty() {
        return new Settings(Path.of("").toAbsolutePath(), Map.of(), Set.of());
    }

    /** Returns a copy with one more value. */
    public <T> Settings with(Setting<T> setting, T value) {
        Map<String, Object> changed = new HashMap<>(values);
        changed.put(setting.key(), value);
        return new Settings(folder, changed, pending);
    }

    /** Returns the value of a setting that is required or has a default. */
    public <T> T get(Setting<T> setting) {
        return find(setting).orElseThrow(() -> new NoSuchElementException(setting + " has no value"));
    }

    /** Returns the value that was given, else the setting's default. */
    @SuppressWarnings("unchecked") // Values are parsed by, or stored through, the setting that reads them.
    public <T> Optional<T> find(Setting<T> setting) {
        return Optional.ofNullable((T) values.get(setting.key())).or(setting::fallback);
    }

    /**
     * Returns true while definitions are checked, if the value holds placeholders. What depends on them is then left
     * out: a list has its other items, and any other setting has no value.
     */
    public boolean isPending(Setting<?> setting) {
        return pending.contains(setting.key());
    }

    /** Returns the folder of the configuration file, at which relative paths start. */
    public Path folder() {
        return folder;
    }

    /** Shows only the keys, since values can be secrets. */
    @Override
    public String toString() {
        return "Settings" + new TreeSet<>(values.keySet());
    }
}
