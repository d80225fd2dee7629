package org.postrider.delivery.api;

import java.util.List;

/**
 * One file of a notification: one of its reports in one of its formats. All of this is known before it is rendered.
 *
 * @param format to pass to {@link Report#render}
 * @param extension without the dot
 * @param settings the delivery's, with their placeholders filled in for this report
 */
public record ReportFile(String reportName, String format, String extension, Settings settings) {
    /**
     * Returns the name that a setting gives this file, or else its report's, without the extension. Where another
     * report among the files would get the same, its report's name is added.
     */
    public String baseName(Setting<String> name, List<ReportFile> all) {
        String own = settings.find(name).orElse(reportName);
        boolean shared = all.stream()
                .anyMatch(other -> !other.reportName.equals(reportName)
                        && other.settings.find(name).orElse(other.reportName).equals(own));
        return shared ? own + "-" + reportName : own;
    }
}
