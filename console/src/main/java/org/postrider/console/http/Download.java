package org.postrider.console.http;

import org.postrider.delivery.api.FileNames;
import org.postrider.reports.runner.Spool;

/** A whole file, so that a failure is an error rather than half a download. Whoever gets one closes it. */
public record Download(String name, String mediaType, Spool bytes) implements AutoCloseable {
    public Download {
        name = FileNames.safe(name);
    }

    @Override
    public void close() {
        bytes.close();
    }
}
