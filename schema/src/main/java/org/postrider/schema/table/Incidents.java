package org.postrider.schema.table;

import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.postrider.model.text.Words;
import org.postrider.schema.sql.Batches;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.sql.Utc;
import org.postrider.schema.value.Finding;
import org.postrider.schema.value.Incident;

/** The table {@code incident}, for whoever has the {@linkplain Counters#takeAlerting turn at alerting}. */
public final class Incidents {
    private final Handle db;

    Incidents(Handle db) {
        this.db = db;
    }

    /** Incidents of a kind that a newer Postrider added are left to that version. */
    public List<Incident> all() {
        return db.createQuery("SELECT * FROM incident WHERE kind IN (<kinds>) ORDER BY changed_at, subject")
                .bindList(
                        "kinds",
                        Stream.of(Finding.Kind.values()).map(Words::label).toList())
                .map((row, context) -> new Incident(
                        new Finding(
                                Words.parse(Finding.Kind.class, "kind", row.getString("kind")),
                                row.getString("subject"),
                                row.getString("cause"),
                                row.getString("message"),
                                row.getString("owner")),
                        Utc.get(row, "changed_at"),
                        Utc.find(row, "alerted_at"),
                        row.getBoolean("is_over")))
                .list();
    }

    public void save(List<Incident> incidents) {
        delete(incidents);
        Batches.run(
                db,
                """
                INSERT INTO incident (digest, kind, subject, cause, message, owner, changed_at, alerted_at, is_over)
                VALUES (:digest, :kind, :subject, :cause, :message, :owner, :changed, :alerted, :over)
                """,
                incidents,
                (batch, incident) -> batch.bind("digest", incident.finding().digest())
                        .bind("kind", Words.label(incident.finding().kind()))
                        .bind("subject", Texts.name(incident.finding().subject()))
                        .bind("cause", Texts.prose(incident.finding().cause()))
                        .bind("message", Texts.prose(incident.finding().message()))
                        .bind("owner", incident.finding().owner())
                        .bind("changed", incident.changedAt())
                        .bind("alerted", incident.alertedAt())
                        .bind("over", incident.over()));
    }

    public void delete(List<Incident> incidents) {
        Batches.run(
                db,
                "DELETE FROM incident WHERE digest = :digest",
                incidents,
                (batch, incident) -> batch.bind("digest", incident.finding().digest()));
    }
}
