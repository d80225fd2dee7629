package org.postrider.queue.table;

import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.postrider.queue.value.Claim;
import org.postrider.queue.value.Line;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Bulk;
import org.postrider.schema.table.Tables;

/**
 * The ready rows of the table {@code task}, by their {@link Line}. Tasks are claimed in the order of their places. A
 * newcomer is placed just behind the head of its line, so it does not wait for all of a long run that came before it.
 *
 * <p>An offer is a locked task, as the claim that {@link Leases#take} would make of it.
 */
public final class Lines {
    private final Bulk bulk;
    private final Dialect dialect;
    private final String byLine;

    /** An offer, and the line that it is from. */
    public record Offer(Line line, Claim claim) {}

    Lines(Handle db) {
        bulk = new Bulk(db);
        dialect = Dialect.of(db);
        byLine = "task " + dialect.usingIndex("task_by_state");
    }

    public static Lines in(Tables tables) {
        return new Lines(tables.handle());
    }

    /**
     * Returns the lowest place in each line that has a ready task. It steps through the index from line to line, because
     * for a GROUP BY the server reads every task whenever its statistics are behind, as they are at the start of a burst.
     */
    public Map<Line, Long> heads() {
        Map<Line, Long> heads = new LinkedHashMap<>();
        Optional<Map.Entry<Line, Long>> head = firstHead("TRUE", List.of());
        while (head.isPresent()) {
            heads.put(head.get().getKey(), head.get().getValue());
            head = headAfter(head.get().getKey());
        }
        return heads;
    }

    /**
     * Offers the tasks at the head of a line.
     *
     * @param withSuspects whether tasks that may {@linkplain Claim#isSuspect kill their processor} are wanted too
     */
    public List<Offer> first(Line line, int most, boolean withSuspects) {
        // The index must supply the order, because a query that sorts locks every row that matches.
        return bulk.select(
                "SELECT * FROM " + byLine + " WHERE state = 'ready' AND " + isIn(line)
                        + (withSuspects ? "" : " AND lost_leases < " + Claim.SUSPECT_FROM)
                        + " " + dialect.inIndexOrder("state, is_job, data_source, channel", "place, id") + " LIMIT "
                        + most
                        + " FOR UPDATE SKIP LOCKED",
                names(line),
                Lines::offer);
    }

    /** Offers the task of a line that was queued last, among those above an id that are for none of some reports. */
    public Optional<Offer> newest(Line line, long aboveId, Collection<String> exceptReports) {
        List<String> values = new ArrayList<>(names(line));
        values.addAll(exceptReports);
        return lock(bulk.select(
                "SELECT id FROM " + byLine + " WHERE state = 'ready' AND " + isIn(line) + " AND id > " + aboveId
                        + " AND lost_leases < " + Claim.SUSPECT_FROM
                        + (exceptReports.isEmpty() ? "" : " AND report NOT IN " + Bulk.places(exceptReports.size()))
                        + " ORDER BY id DESC LIMIT 1",
                values,
                row -> row.getLong("id")));
    }

    /** Offers the task of the earliest run in any of some lines, whatever its place. */
    public Optional<Offer> oldest(Collection<Line> lines) {
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        return bulk
                .select(
                        "SELECT * FROM task " + dialect.usingIndex("task_by_run") + " WHERE state = 'ready' AND "
                                + lines.stream().map(Lines::isIn).collect(joining(" OR ", "(", ")"))
                                + " ORDER BY run_id, state, id LIMIT 1 FOR UPDATE SKIP LOCKED",
                        lines.stream().flatMap(line -> names(line).stream()).toList(),
                        Lines::offer)
                .stream()
                .findFirst();
    }

    /** Tells whether an earlier run of a job waits only for the run before it, which is at a step. */
    public boolean isJobBlockedBefore(Offer offer) {
        return !bulk.select(
                        """
                        SELECT blocked.id FROM task blocked %s
                         WHERE blocked.state = 'blocked' AND blocked.is_job = TRUE
                           AND blocked.run_id < (SELECT run_id FROM task WHERE id = ?)
                           AND EXISTS (SELECT 1 FROM task own WHERE own.lane = blocked.lane AND own.state = 'running')
                         LIMIT 1
                        """.formatted(dialect.usingIndex("task_by_state")),
                        List.of(offer.claim().id()),
                        row -> true)
                .isEmpty();
    }

    /** Returns the highest place in a line, or 0 if it is empty. */
    long tail(Line line) {
        return bulk.select(
                        "SELECT MAX(place) FROM " + byLine + " WHERE state = 'ready' AND " + isIn(line),
                        names(line),
                        row -> row.getLong(1))
                .get(0);
    }

    static Line line(ResultSet row) throws SQLException {
        return new Line(row.getBoolean("is_job"), row.getString("data_source"), row.getString("channel"));
    }

    /** Returns the condition for a line's tasks, whose values are its {@link #names}. */
    static String isIn(Line line) {
        return "is_job = " + line.isJob() + " AND data_source " + is(line.dataSource()) + " AND channel "
                + is(line.channel());
    }

    static List<String> names(Line line) {
        return Stream.concat(Stream.ofNullable(line.dataSource()), Stream.ofNullable(line.channel()))
                .toList();
    }

    private Optional<Map.Entry<Line, Long>> headAfter(Line line) {
        String source = line.dataSource();
        String condition =
                "(is_job > %1$s OR is_job = %1$s AND (data_source %2$s OR data_source %3$s AND channel %4$s))"
                        .formatted(line.isJob(), isAfter(source), is(source), isAfter(line.channel()));
        return firstHead(
                condition,
                Stream.concat(Stream.ofNullable(source), names(line).stream()).toList());
    }

    private Optional<Map.Entry<Line, Long>> firstHead(String condition, List<String> values) {
        return bulk
                .select(
                        "SELECT is_job, data_source, channel, place FROM " + byLine + " WHERE state = 'ready' AND "
                                + condition + " ORDER BY state, is_job, data_source, channel, place LIMIT 1",
                        values,
                        row -> Map.entry(line(row), row.getLong("place")))
                .stream()
                .findFirst();
    }

    private static String is(@Nullable String name) {
        return name == null ? "IS NULL" : "= ?";
    }

    /** NULL comes first in the index. */
    private static String isAfter(@Nullable String name) {
        return name == null ? "IS NOT NULL" : "> ?";
    }

    private Optional<Offer> lock(List<Long> ids) {
        return bulk
                .select(
                        "SELECT * FROM task " + dialect.usingPrimaryKey() + " WHERE id IN " + Bulk.ids(ids)
                                + " AND state = 'ready' FOR UPDATE SKIP LOCKED",
                        List.of(),
                        Lines::offer)
                .stream()
                .findFirst();
    }

    private static Offer offer(ResultSet row) throws SQLException {
        return new Offer(line(row), Leases.claim(row, 1));
    }
}
