package org.postrider.cli.print;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Stream;
import org.postrider.admin.Selection;
import org.postrider.schema.table.HistoryRecord;
import org.postrider.schema.table.Run;
import org.postrider.schema.table.Status;

/** History records, as they are shown. */
public final class RecordView {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ssXXX", Locale.ROOT);

    private RecordView() {}

    public static String time(ZonedDateTime time) {
        return TIME.format(time);
    }

    public static String time(Instant instant) {
        return time(instant.atZone(ZoneId.systemDefault()));
    }

    public static JsonObject json(Selection.Entry entry) {
        HistoryRecord record = entry.record();
        Run run = record.run();
        return new JsonObject()
                .put("id", record.id())
                .put("subscription", record.subject().subscription())
                .put("channel", record.channel())
                .put("target", record.target())
                .put("due", record.origin().due())
                .put("status", record.status())
                .put("attempts", record.attempts())
                .put("message", record.message())
                .put(
                        "recipients",
                        entry.recipients().stream()
                                .map(it -> new JsonObject()
                                        .put("address", it.address())
                                        .put("status", it.status())
                                        .put("reply", it.reply()))
                                .toList())
                .put("report", record.subject().report())
                .put("owner", record.subject().owner())
                .put("eventId", record.origin().eventId())
                .put("eventType", record.origin().type())
                .put("eventData", record.origin().data())
                .put("runId", run == null ? null : run.id())
                .put("count", record.stretch().count())
                .put(
                        "lastDue",
                        record.stretch().last().atZone(record.origin().due().getZone()))
                .put("sample", record.origin().sample())
                .put("rowCount", record.rowCount())
                .put("createdAt", record.createdAt())
                .put("finishedAt", record.finishedAt())
                .put("replayedAt", record.replayedAt());
    }

    public static Table table(Stream<Selection.Entry> entries) {
        var table = new Table("ID", "DUE", "SUBSCRIPTION", "CHANNEL", "STATUS", "ATTEMPTS", "MESSAGE");
        entries.map(Selection.Entry::record)
                .forEach(record -> table.row(
                        record.id(),
                        time(record.origin().due()),
                        name(record),
                        record.channel(),
                        record.status().label(),
                        record.attempts(),
                        message(record)));
        return table;
    }

    /** Its subscription, or else its event in brackets. */
    public static String name(HistoryRecord record) {
        return requireNonNullElse(
                record.subject().subscription(),
                "(" + requireNonNullElse(record.origin().type(), "no type") + " "
                        + requireNonNullElse(record.origin().data(), "without data") + ")");
    }

    /** With the target, unless the message names it or is about something else. */
    private static String message(HistoryRecord record) {
        String target = record.target();
        String message =
                record.message() + (record.run() == null && record.replayedAt() != null ? "; queued again since" : "");
        if (target == null
                || message.contains(target)
                || record.status().isTrouble()
                || record.status() == Status.RETRYING) {
            return message;
        }
        return "to " + target + (message.isEmpty() ? "" : "; " + message);
    }
}
