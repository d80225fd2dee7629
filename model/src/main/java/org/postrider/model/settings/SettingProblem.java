package org.postrider.model.settings;

import org.jspecify.annotations.Nullable;

/**
 * A problem with one key among some settings. The caller adds where that key was written.
 *
 * @param key null if the settings are wrong as a whole, as when a key is missing
 */
public record SettingProblem(@Nullable String key, String message) {}
