package org.postrider.queue.table;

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
import org.postrider.queue.value.NewRecord;
import org.postrider.queue.value.Recipient;
import org.postrider.queue.value.Status;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Bulk;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.table.Tables;

/** The table {@code recipient}. */
public final class Recipients {
    private final Handle db;

    private record Row(long historyId, int number, Recipient recipient) {}

    Recipients(Handle db) {
        this.db = db;
    }

    public static Recipients in(Tables tables) {
        return new Recipients(tables.handle());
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

    /** Stores all the recipients of each record, in the order in which they were first stored. */
    void save(Map<Long, List<Recipient>> byRecord) {
        save(byRecord.entrySet().stream()
                .flatMap(it -> rows(it.getKey(), it.getValue()))
                .toList());
    }

    /** Everybody who did not get the report is owed it again. */
    public void oweAgain(long historyId) {
        db.createUpdate("UPDATE recipient SET status = 'queued' WHERE history_id = :id AND status != 'delivered'")
                .bind("id", historyId)
                .execute();
    }

    /** Returns the recipients by record. A record that has none is left out. */
    public Map<Long, List<Recipient>> of(List<Long> historyIds) {
        return new Bulk(db)
                        .select(
                                "SELECT * FROM recipient WHERE history_id IN " + Bulk.ids(historyIds)
                                        + " ORDER BY history_id, number",
                                List.of(),
                                row -> Map.entry(
                                        row.getLong("history_id"),
                                        new Recipient(
                                                row.getString("address"),
                                                Status.parse(row.getString("status")),
                                                row.getString("reply"))))
                        .stream()
                        .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())));
    }

    public List<Recipient> of(long historyId) {
        return of(List.of(historyId)).getOrDefault(historyId, List.of());
    }

    private static Stream<Row> rows(long historyId, List<Recipient> recipients) {
        return IntStream.range(0, recipients.size())
                .mapToObj(number -> new Row(historyId, number, recipients.get(number)));
    }

    private void save(List<Row> rows) {
        new Bulk(db)
                .insert(
                        "recipient",
                        rows,
                        List.of(
                                Bulk.column("history_id", Row::historyId),
                                Bulk.column("number", Row::number),
                                Bulk.column(
                                        "address",
                                        row -> Words.cut(row.recipient().address(), 320)),
                                Bulk.column(
                                        "folded",
                                        row -> Words.cut(
                                                row.recipient().address().toLowerCase(Locale.ROOT), 320)),
                                Bulk.column(
                                        "status",
                                        row -> row.recipient().status().label()),
                                Bulk.column(
                                        "reply",
                                        row -> Texts.prose(row.recipient().reply()))),
                        Dialect.of(db).onConflictUpdate("history_id, number", "status", "reply"));
    }
}
