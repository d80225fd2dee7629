package org.postrider.reports.api;

import java.time.ZonedDateTime;
import java.util.Map;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.Report;
import org.postrider.model.text.Ordered;

/**
 * One report to render.
 *
 * @param parameters a value for each of the report's that is not optional, as {@link Parameter#convert} makes them
 * @param user whom it is for: a subscription's owner; empty for a snapshot
 */
public record RenderRequest(Report report, Map<String, Object> parameters, ZonedDateTime due, String user) {
    public RenderRequest {
        parameters = Ordered.copyOf(parameters);
    }

    public RenderRequest(Report report, Map<String, Object> parameters, ZonedDateTime due) {
        this(report, parameters, due, "");
    }
}
