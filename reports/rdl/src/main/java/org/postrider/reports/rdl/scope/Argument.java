package org.postrider.reports.rdl.scope;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.rdl.vb.EvaluationException;
import org.postrider.reports.rdl.vb.HostObject;

/**
 * The values that a parameter has; one, unless it takes several.
 *
 * @param isDefault whether they are the file's own
 */
public record Argument(
        boolean multiple, List<@Nullable Object> values, List<@Nullable Object> labels, boolean isDefault)
        implements HostObject {
    @Override
    public @Nullable Object get(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "value" -> multiple ? new ArrayList<>(values) : values.get(0);
            case "label" -> multiple ? new ArrayList<>(labels) : labels.get(0);
            case "count" -> (long) values.size();
            case "ismultivalue" -> multiple;
            default -> throw new EvaluationException("a parameter has no " + name);
        };
    }
}
