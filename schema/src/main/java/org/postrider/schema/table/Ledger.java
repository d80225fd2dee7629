package org.postrider.schema.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers what has become of some held tasks, so that a few statements write it for all of them. */
public final class Ledger {
    private final List<Standing> standings = new ArrayList<>();
    private final Map<Long, List<Recipient>> recipients = new LinkedHashMap<>();
    private final Map<Long, Attempt> attempts = new LinkedHashMap<>();

    /** A task whose record is finished is removed. */
    public void note(Standing standing, List<Recipient> all) {
        standings.add(standing);
        // Those who are still owed end as their record does.
        Status end = standing.status() == Status.PARTIAL ? Status.FAILED : standing.status();
        recipients.put(
                standing.id(),
                all.stream()
                        .map(it -> end.isFinished() && !it.status().isFinished()
                                ? new Recipient(it.address(), end, it.reply())
                                : it)
                        .toList());
    }

    public void note(long id, Attempt attempt) {
        attempts.put(id, attempt);
    }

    public void write(Tables tables) {
        tables.history().update(standings);
        tables.recipients().save(recipients);
        tables.attempts().add(attempts);
        tables.leases()
                .finish(standings.stream()
                        .filter(it -> it.status().isFinished())
                        .map(Standing::id)
                        .toList());
    }
}
