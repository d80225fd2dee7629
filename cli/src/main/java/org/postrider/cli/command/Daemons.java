package org.postrider.cli.command;

import java.util.concurrent.CountDownLatch;
import org.postrider.cli.wiring.Logging;
import org.postrider.cli.wiring.Wiring;

/** What the commands that keep running have in common. */
final class Daemons {
    private Daemons() {}

    /** Starts some roles once the database answers, and returns when the process is asked to stop. */
    static int run(Wiring wiring, int connections, Runnable start) {
        Logging.asDaemon();
        CountDownLatch stop = wiring.stopSignal();
        if (wiring.awaitStore(connections, stop).isPresent()) {
            start.run();
            await(stop);
        }
        return Exit.DONE;
    }

    static void await(CountDownLatch stop) {
        try {
            stop.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
