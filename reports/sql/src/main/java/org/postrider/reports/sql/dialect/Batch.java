package org.postrider.reports.sql.dialect;

/** A part of a script that is sent by itself, so many times. */
public record Batch(String sql, int times) {}
