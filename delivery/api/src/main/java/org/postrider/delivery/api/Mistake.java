package org.postrider.delivery.api;

/**
 * A mistake in some settings. Postrider adds the file and the line.
 *
 * @param message the value found and the cure
 */
public record Mistake(Setting<?> setting, String message) {}
