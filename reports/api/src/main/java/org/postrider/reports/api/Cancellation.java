package org.postrider.reports.api;

import java.util.ArrayList;
import java.util.List;

/** Lets one thread stop the work of another, even while that one is blocked in a driver. */
public final class Cancellation {
    private final List<Runnable> actions = new ArrayList<>();
    private volatile boolean cancelled;

    /** Undoes {@link #onCancel}. */
    public interface Registration extends AutoCloseable {
        @Override
        void close();
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** Work that no driver or socket can be told to stop calls this now and then. */
    public void throwIfCancelled() throws ReportException {
        if (cancelled) {
            throw ReportException.temporary("the report was cancelled", null);
        }
    }

    /** Runs the registered actions, once, on the caller's thread; they must not block. */
    public synchronized void cancel() {
        if (!cancelled) {
            cancelled = true;
            List.copyOf(actions).forEach(Runnable::run);
        }
    }

    /** Runs the action on cancellation, or at once if that has happened. After closing, it is never started. */
    public synchronized Registration onCancel(Runnable action) {
        if (cancelled) {
            action.run();
        }
        actions.add(action);
        return () -> remove(action);
    }

    private synchronized void remove(Runnable action) {
        actions.remove(action);
    }
}
