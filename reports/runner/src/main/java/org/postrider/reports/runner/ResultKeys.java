package org.postrider.reports.runner;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.postrider.model.definition.Format;
import org.postrider.model.text.Value;
import org.postrider.schema.table.Json;
import org.postrider.schema.table.ResultKey;
import org.postrider.schema.table.Texts;

/** The names under which results are stored. They are part of the stored format. */
final class ResultKeys {
    private ResultKeys() {}

    static ResultKey file(long runId, String report, Map<String, Value> parameters, Format format) {
        return new ResultKey(
                "file:" + runId + ":" + digest(report, parameters, format.name(), format.options()), report, runId);
    }

    static ResultKey rows(Order order) {
        String report = order.report().name();
        return new ResultKey(
                "rows:" + order.run().id() + ":"
                        + digest(report, order.parameters().texts(), "", Map.of()),
                report,
                order.run().id());
    }

    private static String digest(
            String report, Map<String, Value> parameters, String format, Map<String, String> options) {
        return Texts.digest(
                Json.write(List.of(report, new TreeMap<>(Json.plain(parameters)), format, new TreeMap<>(options))));
    }
}
