package org.postrider.reports.api;

/**
 * How files of a format are named and announced.
 *
 * @param extension without the dot
 */
public record FileType(String extension, String mediaType) {}
