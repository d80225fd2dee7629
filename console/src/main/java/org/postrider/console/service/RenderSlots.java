package org.postrider.console.service;

import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.postrider.console.http.Refusal;
import org.postrider.reports.api.ReportException;

/** Bounds how many reports one console queries at once, so that no user can take every place. */
final class RenderSlots {
    private static final int FOR_ALL = 6;
    private static final int FOR_EACH = 2;

    private final List<String> holders = new ArrayList<>();

    interface Work<T> {
        T run() throws IOException, ReportException;
    }

    <T> T inOne(String user, Work<T> work) throws IOException, ReportException {
        take(user);
        try {
            return work.run();
        } finally {
            giveBack(user);
        }
    }

    private synchronized void take(String user) {
        boolean hasEnough = Collections.frequency(holders, user) >= FOR_EACH;
        if (hasEnough || holders.size() >= FOR_ALL) {
            throw new Refusal(
                    HttpStatus.TOO_MANY_REQUESTS,
                    (hasEnough ? FOR_EACH + " of your" : FOR_ALL)
                            + " reports are running already; try again in a moment");
        }
        holders.add(user);
    }

    private synchronized void giveBack(String user) {
        holders.remove(user);
    }
}
