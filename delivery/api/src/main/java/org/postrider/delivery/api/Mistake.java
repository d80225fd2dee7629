package org.postrider.delivery.api;

/**
 * Something wrong in settings. Postrider adds the file and the line.
 *
 * @param message the value found and the cure
 */
public record Mistake(Setting<?> setting, String message) {}
