package org.postrider.reports.api;

import java.time.ZonedDateTime;
import java.util.Map;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.Report;
import org.postrider.model.text.Ordered;

/**
 * One report to render.
 *
 * @param parameters a value for each of the report's, as {@link Parameter#convert} makes them
 */
public record RenderRequest(Report report, Map<String, Object> parameters, ZonedDateTime due) {
    public RenderRequest {
        parameters = Ordered.copyOf(parameters);
    }
}
