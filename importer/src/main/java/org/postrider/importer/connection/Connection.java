package org.postrider.importer.connection;

/**
 * The parts of a data source's connection that the catalog shows.
 *
 * @param provider SSRS's name for its kind, such as {@code SQL} or {@code ORACLE}; empty if that is unknown
 * @param text its connection string; empty if that is encrypted
 * @param isWindowsLogin whether it logged in with a Windows account, whatever its connection string says
 */
public record Connection(String provider, String text, boolean isWindowsLogin) {}
