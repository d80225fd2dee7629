package org.postrider.reports.runner;

import java.time.ZonedDateTime;
import org.postrider.model.definition.Report;
import org.postrider.model.placeholder.ParameterValues;
import org.postrider.reports.api.RenderRequest;
import org.postrider.schema.table.Run;

/**
 * A report that a task needs.
 *
 * @param sharesRows whether its run needs the same rows in another format too
 */
public record Order(Run run, Report report, ParameterValues parameters, ZonedDateTime due, boolean sharesRows) {
    RenderRequest request() {
        return new RenderRequest(report, parameters.typed(), due);
    }
}
