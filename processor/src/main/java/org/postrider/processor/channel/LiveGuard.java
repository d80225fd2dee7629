package org.postrider.processor.channel;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.postrider.delivery.api.AttemptGuard;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides between a plugin that wants to commit and a worker that wants to give it up, so that only one of them wins. */
final class LiveGuard implements AttemptGuard {
    private static final Logger LOG = LoggerFactory.getLogger(LiveGuard.class);

    private final List<Watched> connections = new ArrayList<>();
    private boolean overdue;
    private boolean commitBegun;
    private boolean commitOpen;
    private volatile boolean givenUp;

    @Override
    public Watch closeIfGivenUp(Closeable connection) throws IOException {
        var watched = new Watched(connection);
        synchronized (this) {
            if (!givenUp) {
                connections.add(watched);
                return watched;
            }
        }
        watched.cut();
        throw refusal();
    }

    @Override
    public synchronized void beginCommit() throws IOException {
        if (overdue) {
            throw refusal();
        }
        commitBegun = true;
        commitOpen = true;
    }

    @Override
    public synchronized void endCommit() {
        commitOpen = false;
    }

    /** Refuses every further commit. */
    synchronized void expire() {
        overdue = true;
    }

    /** Each connection is closed on a thread of its own, since a plugin's way of closing may hang too. */
    synchronized void giveUp(Executor threads) {
        overdue = true;
        givenUp = true;
        connections.forEach(watched -> threads.execute(watched::cut));
        connections.clear();
    }

    synchronized boolean hasBegunCommit() {
        return commitBegun;
    }

    synchronized boolean isCommitOpen() {
        return commitOpen;
    }

    void requireNotGivenUp() throws IOException {
        if (givenUp) {
            throw refusal();
        }
    }

    private static IOException refusal() {
        return new IOException("the attempt has been given up");
    }

    /** The lock keeps a late cut from hitting a connection that another attempt has taken meanwhile. */
    private static final class Watched implements Watch {
        private final Closeable connection;
        private boolean released;

        Watched(Closeable connection) {
            this.connection = connection;
        }

        synchronized void cut() {
            try {
                if (!released) {
                    connection.close();
                }
            } catch (IOException | RuntimeException e) {
                LOG.warn("The connection of an attempt that was given up could not be closed: {}", e.toString());
            }
        }

        @Override
        public synchronized void close() {
            released = true;
        }
    }
}
