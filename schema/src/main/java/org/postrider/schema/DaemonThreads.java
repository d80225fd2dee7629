package org.postrider.schema;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes numbered threads that do not keep the JVM alive, so that work which hangs cannot stop an exit. */
public final class DaemonThreads implements ThreadFactory {
    private final String name;
    private final AtomicInteger numbers = new AtomicInteger();

    public DaemonThreads(String name) {
        this.name = name;
    }

    @Override
    public Thread newThread(Runnable task) {
        var thread = new Thread(task, name + "-" + numbers.incrementAndGet());
        thread.setDaemon(true);
        return thread;
    }
}
