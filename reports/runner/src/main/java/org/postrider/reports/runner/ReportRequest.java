package org.postrider.reports.runner;

import java.time.ZonedDateTime;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Report;
import org.postrider.model.placeholder.ParameterValues;
import org.postrider.queue.value.Plan;
import org.postrider.queue.value.Run;
import org.postrider.reports.api.RenderRequest;
import org.postrider.schema.value.DefinitionVersion;

/**
 * A report that a task needs.
 *
 * @param version of the report's definition
 * @param locale its subscription's; null for the configuration's
 * @param isRehearsal whether it is only for somebody to look at, so that its queries must not commit
 */
public record ReportRequest(
        Run run,
        Report report,
        DefinitionVersion version,
        ParameterValues parameters,
        ZonedDateTime due,
        Plan.RowSource rows,
        @Nullable String snapshotKey,
        String user,
        @Nullable Locale locale,
        boolean isRehearsal) {
    RenderRequest request(@Nullable Locale usual) {
        return new RenderRequest(report, parameters.typed(), due, user, usual).in(locale);
    }
}
