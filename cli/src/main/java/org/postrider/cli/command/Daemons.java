package org.postrider.cli.command;

import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.postrider.admin.Messenger;
import org.postrider.admin.Watch;
import org.postrider.cli.wiring.Logging;
import org.postrider.cli.wiring.Wiring;
import org.postrider.schema.Chore;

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

    /** With a watch for whatever needs a person, if the configuration says whom to tell. */
    static void startProcessor(Wiring wiring) {
        Optional<Messenger> messenger =
                wiring.messenger().filter(it -> wiring.configuration().enabled());
        wiring.processor().start();
        messenger.ifPresent(it -> {
            var watch = new Watch(
                    wiring.store(),
                    wiring.health(),
                    it,
                    wiring.configuration().agent().grace(),
                    wiring.configuration().processor().pollingInterval());
            wiring.keepDoing(new Chore("sending alerts", watch::step));
        });
    }

    static void await(CountDownLatch stop) {
        try {
            stop.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
