package org.postrider.queue.table;

import static java.util.stream.Collectors.toCollection;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.postrider.schema.dialect.Dialect;
import org.postrider.schema.sql.Bulk;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.table.Tables;

/** The table {@code host_heartbeat}. */
public final class HostHeartbeats {
    private final Bulk bulk;
    private final Dialect dialect;
    private final Instant now;

    /** The steps that are ready for a host which no processor has. */
    public record Unserved(String host, long count, long firstRecordId) {}

    private HostHeartbeats(Tables tables) {
        bulk = new Bulk(tables.handle());
        dialect = tables.dialect();
        now = tables.now();
    }

    public static HostHeartbeats in(Tables tables) {
        return new HostHeartbeats(tables);
    }

    /**
     * The hosts count as served for {@code goodFor} from now. One whose row another processor is renewing is passed over:
     * that processor may be frozen, and the caller has its leases to renew.
     */
    public void beat(Set<String> hosts, Duration goodFor) {
        if (hosts.isEmpty()) {
            return;
        }
        // All processors insert new rows in one order, so they cannot deadlock.
        Set<String> newOrFree = hosts.stream().map(Texts::name).collect(toCollection(TreeSet::new));
        List<String> known = known(newOrFree, "");
        List<String> free = known(newOrFree, " FOR UPDATE SKIP LOCKED");
        newOrFree.removeIf(host -> known.contains(host) && !free.contains(host));
        bulk.insert(
                "host_heartbeat",
                newOrFree,
                List.of(Bulk.column("host", host -> host), Bulk.column("expires_at", host -> now.plus(goodFor))),
                dialect.onConflictUpdate("host", "expires_at"));
    }

    public List<Unserved> unserved() {
        return bulk.select(
                """
                SELECT channel, COUNT(*) AS records, MIN(id) AS first_id FROM task %s
                 WHERE state = 'ready' AND is_job = TRUE AND channel IS NOT NULL
                   AND channel NOT IN (SELECT host FROM host_heartbeat WHERE expires_at > ?)
                 GROUP BY channel ORDER BY channel
                """.formatted(dialect.usingIndex("task_by_state")),
                List.of(now),
                row -> new Unserved(row.getString("channel"), row.getLong("records"), row.getLong("first_id")));
    }

    private List<String> known(Set<String> hosts, String lock) {
        return bulk.select(
                "SELECT host FROM host_heartbeat WHERE host IN " + Bulk.places(hosts.size()) + lock,
                hosts,
                row -> row.getString("host"));
    }
}
