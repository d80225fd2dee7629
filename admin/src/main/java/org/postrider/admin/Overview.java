package org.postrider.admin;

import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.postrider.model.definition.Definition;
import org.postrider.model.schedule.Schedule;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.value.DefinitionVersion;
import org.postrider.schema.value.Pause;

/**
 * A definition, with how it stands.
 *
 * @param schedule the one that it is, or runs on
 * @param lastRun of its latest run, a record of each status
 */
public record Overview(
        Definition definition,
        DefinitionVersion version,
        Optional<Schedule> schedule,
        Optional<ZonedDateTime> nextRun,
        List<HistoryRecord> lastRun,
        Optional<Pause> pause) {
    /** The worst status comes first, so one failed delivery makes the whole run count as failed. */
    private static final List<Status> BY_CONCERN = List.of(
            Status.FAILED,
            Status.DENIED,
            Status.REJECTED,
            Status.PARTIAL,
            Status.MISSED,
            Status.RETRYING,
            Status.RUNNING,
            Status.QUEUED,
            Status.CANCELLED,
            Status.DELIVERED,
            Status.DONE,
            Status.SKIPPED,
            Status.DUPLICATE);

    /** Returns the record that says most about the latest run. */
    public Optional<HistoryRecord> lastResult() {
        return lastRun.stream().min(Comparator.comparing(record -> BY_CONCERN.indexOf(record.status())));
    }
}
