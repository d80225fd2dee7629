package org.postrider.schema.table;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.postrider.model.text.Words;

/** The table {@code recipient}. */
public final class Recipients {
    private final Handle db;

    private record Row(long historyId, int number, Recipient recipient) {}

    Recipients(Handle db) {
        this.db = db;
    }

    void add(Map<Long, NewRecord.Queued> byId) {
        save(byId.entrySet().stream()
                .flatMap(entry -> rows(
                        entry.getKey(),
                        entry.getValue().recipients().stream()
                                .map(Recipient::queued)
                                .toList()))
                .toList());
    }

    /** All of a record's, in the order in which they were first stored. */
    public void save(long historyId, List<Recipient> recipients) {
        save(rows(historyId, recipients).toList());
    }

    /** Everybody who does not have it is owed it again. */
    public void oweAgain(long historyId) {
        db.createUpdate("UPDATE recipient SET status = 'queued' WHERE history_id = :id AND status != 'delivered'")
                .bind("id", historyId)
                .execute();
    }

    /** Gives those who are still owed the status with which their record ends. */
    public void settle(long historyId, Status status) {
        db.createUpdate(
                        "UPDATE recipient SET status = :status WHERE history_id = :id AND status IN ('queued', 'retrying')")
                .bind("id", historyId)
                .bind("status", status.label())
                .execute();
    }

    /** By record; one that has none is left out. */
    public Map<Long, List<Recipient>> of(List<Long> historyIds) {
        if (historyIds.isEmpty()) {
            return Map.of();
        }
        return db.createQuery("SELECT * FROM recipient WHERE history_id IN (<ids>) ORDER BY history_id, number")
                .bindList("ids", historyIds)
                .map((row, context) -> Map.entry(
                        row.getLong("history_id"),
                        new Recipient(
                                row.getString("address"),
                                Status.parse(row.getString("status")),
                                row.getString("reply"))))
                .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())));
    }

    private static Stream<Row> rows(long historyId, List<Recipient> recipients) {
        return IntStream.range(0, recipients.size())
                .mapToObj(number -> new Row(historyId, number, recipients.get(number)));
    }

    private void save(List<Row> rows) {
        Batches.run(
                db,
                """
                INSERT INTO recipient (history_id, number, address, folded, status, reply)
                VALUES (:id, :number, :address, :folded, :status, :reply)
                ON DUPLICATE KEY UPDATE status = VALUES(status), reply = VALUES(reply)
                """,
                rows,
                (batch, row) -> batch.bind("id", row.historyId())
                        .bind("number", row.number())
                        .bind("address", Words.cut(row.recipient().address(), 320))
                        .bind("folded", Words.cut(row.recipient().address().toLowerCase(Locale.ROOT), 320))
                        .bind("status", row.recipient().status().label())
                        .bind("reply", Texts.prose(row.recipient().reply())));
    }
}
