package org.postrider.cli.print;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import org.postrider.admin.Inspector;
import org.postrider.model.text.Durations;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Origin;
import org.postrider.schema.sql.Json;

/** Prints the details of one record. */
public final class RecordDetailsView {
    private RecordDetailsView() {}

    public static void print(Inspector.RecordDetails details, List<String> files, Terminal terminal) {
        HistoryRecord record = details.entry().record();
        Origin origin = record.origin();
        new Table()
                .fact("Record", record.id())
                .fact("Status", record.status().label())
                .fact("Message", record.message())
                .fact("Subscription", record.subject().subscription())
                .fact("Owner", record.subject().owner())
                .fact("Report", record.subject().report())
                .fact(
                        "Versions",
                        details.versions().stream()
                                .map(it -> it.key().kind().label() + " " + it.number())
                                .collect(joining(", ")))
                .fact("Due", RecordView.time(origin.due()) + " (" + origin.due().getZone() + ")")
                .fact(
                        "Event",
                        origin.eventId() == null ? null : origin.eventId() + ": " + origin.type() + " " + origin.data())
                .fact(
                        "Parameters",
                        record.plan()
                                .map(plan -> Json.writeParameters(plan.parameters()))
                                .orElse(origin.parameters()))
                .fact("Rows", record.rowCount())
                .fact("Channel", record.channel())
                .fact("Target", record.target())
                .fact(
                        "Files",
                        files.isEmpty() && record.rowCount() != null ? "no longer kept" : String.join(", ", files))
                .print(terminal);
        if (!details.entry().recipients().isEmpty()) {
            var recipients = new Table("RECIPIENT", "STATUS", "REPLY");
            details.entry()
                    .recipients()
                    .forEach(it -> recipients.row(it.address(), it.status().label(), it.reply()));
            terminal.say("");
            recipients.print(terminal);
        }
        if (!details.attempts().isEmpty()) {
            var attempts = new Table("ATTEMPT", "STARTED", "TOOK", "NODE", "STATUS", "MESSAGE");
            details.attempts()
                    .forEach(it -> attempts.row(
                            it.number(),
                            RecordView.time(it.startedAt()),
                            Durations.roughly(Duration.between(it.startedAt(), it.finishedAt())),
                            it.node(),
                            it.status().label(),
                            it.message()));
            terminal.say("");
            attempts.print(terminal);
        }
    }
}
