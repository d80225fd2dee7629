package org.postrider.admin;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.User;
import org.postrider.queue.value.Run;
import org.postrider.schema.Store;
import org.postrider.schema.value.Removal;

/** Tells a user from those who had their name or their address before. The history knows people only by these. */
public final class Namesakes {
    private final Store store;
    private final User user;
    private final @Nullable Removal lastRemoval;

    /** Asks the database once, so it serves for one request. */
    public Namesakes(Store store, User user) {
        this.store = store;
        this.user = user;
        lastRemoval = store.transaction(tables -> tables.definitions().lastRemoval(user.key()))
                .orElse(null);
    }

    /** Returns when the last user of this name was removed, or null if there has been none. */
    public @Nullable Removal lastRemoval() {
        return lastRemoval;
    }

    /**
     * Tells whether a delivery went to this very user. An address that was nobody's at the time counts as theirs, since
     * many people first sign in by the link in a mail.
     */
    public boolean wasSentTo(Selection.Entry entry) {
        String address = user.email();
        Run run = entry.record().run();
        if (address == null
                || run == null
                || entry.recipients().stream().noneMatch(it -> it.address().equalsIgnoreCase(address))
                || !entry.record().isAfter(lastRemoval)) {
            return false;
        }
        List<String> holders = store.transaction(tables -> tables.catalogAt(run.revision())).all(Kind.USER).stream()
                .filter(it -> address.equalsIgnoreCase(((User) it).email()))
                .map(Definition::name)
                .toList();
        return holders.isEmpty() || holders.contains(user.name());
    }
}
