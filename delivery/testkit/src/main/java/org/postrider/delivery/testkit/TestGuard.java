package org.postrider.delivery.testkit;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.postrider.delivery.api.AttemptGuard;

/** The guard of one attempt of a {@link TestNotification}, which notes what the plugin tells it. */
public final class TestGuard implements AttemptGuard {
    private final List<Closeable> connections = new ArrayList<>();
    private boolean overdue;
    private boolean givenUp;
    private boolean commitOpen;
    private int commits;

    TestGuard() {}

    /** Refuses every further commit, as Postrider does at the {@code attemptTimeout}. */
    public synchronized void expire() {
        overdue = true;
    }

    /** Gives up the attempt and closes its connections, but interrupts no thread. */
    public synchronized void giveUp() throws IOException {
        overdue = true;
        givenUp = true;
        for (Closeable connection : List.copyOf(connections)) {
            connection.close();
        }
    }

    /** Counts how many commits the plugin has begun. */
    public synchronized int commits() {
        return commits;
    }

    /** Tells whether the record would say that the report may have arrived. */
    public synchronized boolean isInDoubt() {
        return commitOpen;
    }

    /** Tells whether giving up would still close a connection. */
    public synchronized boolean isWatching() {
        return !connections.isEmpty();
    }

    @Override
    public synchronized Watch closeIfGivenUp(Closeable connection) throws IOException {
        if (givenUp) {
            connection.close();
            throw refusal();
        }
        connections.add(connection);
        return () -> release(connection);
    }

    @Override
    public synchronized void beginCommit() throws IOException {
        if (overdue) {
            throw refusal();
        }
        commits++;
        commitOpen = true;
    }

    @Override
    public synchronized void endCommit() {
        commitOpen = false;
    }

    private static IOException refusal() {
        return new IOException("the attempt has been given up");
    }

    private synchronized void release(Closeable connection) {
        connections.remove(connection);
    }
}
