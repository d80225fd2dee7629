package org.postrider.cli.command;

import org.postrider.admin.SiteStatus;
import org.postrider.cli.print.StatusView;
import org.postrider.cli.print.Terminal;
import org.postrider.schema.Store;
import org.postrider.schema.value.Daemon;
import org.postrider.schema.value.Pause;

/** Prints what an operator should know before walking away. */
final class Hints {
    private Hints() {}

    static void ifNothingWillProcess(Store store, Terminal terminal) {
        SiteStatus status = SiteStatus.read(store);
        status.pauses()
                .find(Pause.Scope.PROCESSOR, "")
                .ifPresent(pause -> terminal.warn("warning: " + StatusView.describe(pause)));
        if (!status.isAnybodyDoing(Daemon.Duty.EVENTS) || !status.isAnybodyDoing(Daemon.Duty.NOTIFICATIONS)) {
            terminal.warn("No processor is running; start one, or run postrider processor --drain.");
        }
    }
}
