package org.postrider.delivery.api;

import java.io.Closeable;
import java.io.IOException;

/**
 * Lets Postrider stop an attempt that outlasts its channel's {@code attemptTimeout}, and know afterwards whether the
 * report may have arrived. A plugin that asks for the guard must mark each of its commits with it. Any thread may call it.
 */
public interface AttemptGuard {
    /** This guard is for work that is never given up from outside, such as a probe. */
    AttemptGuard NONE = new AttemptGuard() {
        @Override
        public Watch closeIfGivenUp(Closeable connection) {
            return () -> {};
        }

        @Override
        public void beginCommit() {}

        @Override
        public void endCommit() {}
    };

    /** The time during which an attempt uses a connection. */
    interface Watch extends AutoCloseable {
        /** Leaves the connection as it is. Call this before another attempt may take it. */
        @Override
        void close();
    }

    /**
     * Has a connection closed, from another thread, if the attempt is given up. Pass the plain socket: closing a TLS
     * socket or a client can wait for the very write that is stuck.
     *
     * @throws IOException if the attempt has been given up already; the connection is then closed
     */
    Watch closeIfGivenUp(Closeable connection) throws IOException;

    /**
     * Announces the step that cannot be taken back, such as the end of a mail or a rename. Giving up could no longer
     * stop that step, so the attempt gets extra time to hear the answer.
     *
     * @throws IOException if the attempt's time is up; do not take the step, and let the exception pass
     */
    void beginCommit() throws IOException;

    /**
     * Says that the step is known to have succeeded or failed. Do not call it if the answer was lost: the record then
     * says that the report may have arrived.
     */
    void endCommit();
}
