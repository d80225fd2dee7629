package org.postrider.admin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.postrider.schema.value.Finding;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells of a database that cannot be used. That cannot be noted in the database, so a file remembers it. */
public final class OutageAlert {
    private static final Logger LOG = LoggerFactory.getLogger(OutageAlert.class);

    private final Path marker;
    private final Messenger messenger;

    public OutageAlert(Path stateDir, Messenger messenger) {
        marker = stateDir.resolve("database-alert-sent");
        this.messenger = messenger;
    }

    public static Finding finding(String message) {
        return Finding.of(Finding.Kind.DATABASE, "the database", message);
    }

    public void down(Finding finding) throws IOException {
        if (Files.exists(marker)) {
            return;
        }
        send(AlertText.of(List.of(finding), List.of()));
        try {
            Files.createDirectories(marker.getParent());
            Files.writeString(marker, finding.message());
        } catch (IOException e) {
            LOG.warn("This alert will be sent again at each check, because {} cannot be written", marker);
        }
    }

    public void up() throws IOException {
        if (Files.exists(marker)) {
            send(AlertText.of(List.of(), List.of(finding(Files.readString(marker)))));
            Files.delete(marker);
        }
    }

    private void send(AlertText text) throws IOException {
        messenger.toOperators(text.subject(), text.body());
    }
}
