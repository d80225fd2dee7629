package org.postrider.compare;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.OrderedCopies;

/**
 * The result of comparing one report, for one set of parameters.
 *
 * @param path on the server; null if it is not known
 * @param parameters as they are shown, so a long list is cut
 * @param notes what helps to judge the result
 */
public record ReportResult(
        String report, @Nullable String path, Map<String, String> parameters, DataResult data, List<String> notes) {
    public ReportResult {
        parameters = OrderedCopies.copyOf(parameters);
        notes = List.copyOf(notes);
    }
}
