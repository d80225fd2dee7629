package org.postrider.reports.api;

/**
 * Says how files of a format are named and announced.
 *
 * @param extension without the dot
 */
public record FileType(String extension, String mediaType) {}
