package org.postrider.cli.command;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.postrider.admin.Messenger;
import org.postrider.admin.Watch;
import org.postrider.agent.Agent;
import org.postrider.cli.wiring.Logging;
import org.postrider.cli.wiring.Systemd;
import org.postrider.cli.wiring.Wiring;
import org.postrider.processor.Processor;
import org.postrider.schema.Chore;

/** What the commands that keep running have in common. */
final class Daemons {
    private Daemons() {}

    /** Something that a daemon does. Starting it gives the means to ask whether it is still responsive. */
    interface Role {
        BooleanSupplier start(Wiring wiring);
    }

    /** Starts some roles once the database answers, and returns when the process is asked to stop. */
    static int run(Wiring wiring, int connections, Role... roles) {
        Logging.asDaemon();
        CountDownLatch stop = wiring.stopSignal();
        Systemd systemd = wiring.systemd();
        if (wiring.awaitStore(connections, stop).isPresent()) {
            List<BooleanSupplier> started =
                    Stream.of(roles).map(role -> role.start(wiring)).toList();
            systemd.ready();
            systemd.watchdog(() -> started.stream().allMatch(BooleanSupplier::getAsBoolean))
                    .ifPresent(wiring::keepDoing);
            await(stop);
        }
        systemd.stopping();
        return Exit.DONE;
    }

    static BooleanSupplier startAgent(Wiring wiring) {
        Agent agent = wiring.agent();
        agent.start();
        return agent::isResponsive;
    }

    /** With a watch for whatever needs a person, if the configuration says whom to tell. */
    static BooleanSupplier startProcessor(Wiring wiring) {
        Optional<Messenger> messenger =
                wiring.messenger().filter(it -> wiring.configuration().enabled());
        Processor processor = wiring.processor();
        processor.start();
        messenger.ifPresent(it -> {
            var watch = new Watch(
                    wiring.store(),
                    wiring.health(),
                    it,
                    wiring.configuration().agent().grace(),
                    wiring.configuration().processor().pollingInterval());
            wiring.keepDoing(new Chore("sending alerts", watch::step));
        });
        return processor::isResponsive;
    }

    static void await(CountDownLatch stop) {
        try {
            stop.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
