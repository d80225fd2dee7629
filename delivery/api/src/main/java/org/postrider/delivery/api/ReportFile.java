package org.postrider.delivery.api;

/**
 * What a report will be like in the subscription's format, known before it is rendered.
 *
 * @param extension without the dot
 */
public record ReportFile(String reportName, String extension) {}
