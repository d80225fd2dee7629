package org.postrider.cli.print;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.postrider.schema.table.Json;
import org.postrider.schema.table.NewRecord;
import org.postrider.schema.table.Status;

/** What an event would lead to, as it is shown. */
public final class DryRunView {
    private DryRunView() {}

    public static List<JsonObject> json(List<NewRecord> records) {
        return records.stream().map(DryRunView::json).toList();
    }

    public static void print(List<NewRecord> records, Terminal terminal) {
        var table = new Table("NAME", "CHANNEL", "PARAMETERS", "WOULD");
        for (NewRecord record : records) {
            NewRecord.Queued work = record instanceof NewRecord.Queued it ? it : null;
            table.row(
                    record.origin().data(),
                    work == null ? null : work.channel(),
                    work == null ? null : Json.writeParameters(work.plan().parameters()),
                    describe(record));
        }
        table.print(terminal);
        terminal.say("Nothing was queued.");
    }

    private static JsonObject json(NewRecord record) {
        var json = new JsonObject()
                .put("subscription", record.subject().subscription())
                .put("report", record.subject().report())
                .put("due", record.origin().due());
        if (record instanceof NewRecord.Queued work) {
            json.put("status", Status.QUEUED)
                    .put("channel", work.channel())
                    .put("target", work.target())
                    .put(
                            "recipients",
                            work.recipients().stream()
                                    .map(address -> new JsonObject()
                                            .put("address", address)
                                            .put("status", Status.QUEUED))
                                    .toList())
                    .put("parameters", Json.plain(work.plan().parameters()));
        } else {
            json.put("status", ((NewRecord.Settled) record).status());
        }
        return json.put("message", describe(record));
    }

    private static String describe(NewRecord record) {
        if (record instanceof NewRecord.Settled settled) {
            return "be " + settled.status().label() + ": " + settled.message();
        }
        var work = (NewRecord.Queued) record;
        return switch (work.plan().work()) {
            case DELIVER ->
                work.plan().problem() != null
                        ? "fail: " + work.plan().problem()
                        : "send " + work.plan().formatNames() + " to "
                                + (work.recipients().isEmpty()
                                        ? requireNonNullElse(
                                                work.target(),
                                                "a destination that is invalid, or unknown to this machine")
                                        : String.join(", ", work.recipients()));
            case JOB -> "run its steps";
            case PREPARE -> "first wait for its condition";
            case SNAPSHOT -> "refresh the snapshot";
            case HISTORY -> "add a snapshot to the history";
            case FILL_CACHE -> "fill the cache";
        };
    }
}
