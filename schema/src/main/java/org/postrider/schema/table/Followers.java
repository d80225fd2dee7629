package org.postrider.schema.table;

import static java.util.stream.Collectors.toCollection;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Trigger;
import org.postrider.schema.sql.Batches;

/** The table {@code follower}. */
public final class Followers {
    private final Handle db;

    Followers(Handle db) {
        this.db = db;
    }

    /** They come in the order of their types, and then of their names. */
    public List<Action> of(Action cause) {
        return db.createQuery(
                        "SELECT event_type, event_data FROM follower WHERE cause_type = :type AND cause_data = :name ORDER BY event_type, event_data")
                .bind("type", cause.type().label())
                .bind("name", cause.name())
                .map((row, context) -> action(row, "event"))
                .list();
    }

    /** Makes the table say what the triggers say, except for the definitions whose rows are to be kept. */
    public void replaceAll(List<Trigger.Following> triggers, Set<Key> kept) {
        Set<Trigger.Following> old = db.createQuery("SELECT * FROM follower")
                .map((row, context) -> new Trigger.Following(action(row, "cause"), action(row, "event")))
                .collect(toCollection(HashSet::new));
        List<Trigger.Following> added = triggers.stream()
                .distinct()
                .filter(trigger -> !old.remove(trigger))
                .toList();
        old.removeIf(trigger -> kept.contains(trigger.action().key()));
        Batches.run(db, """
                DELETE FROM follower
                 WHERE cause_type = :causeType AND cause_data = :causeName AND event_type = :type AND event_data = :name
                """, old, Followers::bind);
        Batches.run(
                db,
                "INSERT INTO follower (cause_type, cause_data, event_type, event_data) VALUES (:causeType, :causeName, :type, :name)",
                added,
                Followers::bind);
    }

    private static void bind(PreparedBatch batch, Trigger.Following trigger) {
        batch.bind("causeType", trigger.cause().type().label())
                .bind("causeName", trigger.cause().name())
                .bind("type", trigger.action().type().label())
                .bind("name", trigger.action().name());
    }

    private static Action action(ResultSet row, String prefix) throws SQLException {
        return new Action(EventType.parse(row.getString(prefix + "_type")), row.getString(prefix + "_data"));
    }
}
