package org.postrider.delivery.vfs;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;

/** Delivers reports as files under one root. */
final class FileChannel implements Channel {
    private final Root root;
    private final Set<FilePlace> reserved = ConcurrentHashMap.newKeySet();

    FileChannel(Root root) {
        this.root = root;
    }

    @Override
    public Destination destination(Settings delivery, List<ReportFile> files) {
        return new Destination(
                files.stream()
                        .map(file -> FilePlace.of(file, files))
                        .map(place -> root.describe(place.folders(), place.name()))
                        .collect(joining(", ")),
                List.of());
    }

    @Override
    public Outcome deliver(Notification notification) throws IOException {
        List<String> written = new ArrayList<>();
        List<ReportFile> files = notification.files();
        if (files.stream().map(file -> FilePlace.of(file, files)).distinct().count() < files.size()) {
            return new Outcome.Failed("two of its files would get one name; with several formats, leave extension out");
        }
        for (int index = 0; index < files.size(); index++) {
            Rendering rendering = notification.render(files.get(index));
            FilePlace place = FilePlace.of(files.get(index), files);
            try {
                write(notification, place, index, rendering)
                        .ifPresent(name -> written.add(root.describe(place.folders(), name)));
            } catch (IOException e) {
                String message = "cannot write " + root.describe(place.folders(), place.name()) + ": " + Reasons.of(e);
                return Reasons.isFinal(e) ? new Outcome.Failed(message) : new Outcome.Retry(message);
            }
        }
        if (written.isEmpty()) {
            return new Outcome.Skipped("a later run has written this file, so this older one was left out");
        }
        notification.setTarget(String.join(", ", written));
        return new Outcome.Delivered("wrote " + String.join(", ", written));
    }

    @Override
    public Optional<String> probe() throws IOException {
        String where = root.describe(List.of(), "");
        String name = ".postrider-probe-" + UUID.randomUUID() + ".tmp";
        try (Folder folder = root.open(List.of())) {
            folder.write(name, OutputStream::flush);
            return Optional.of("can write to " + where
                    + (renameAndDelete(folder, name) ? "" : ", but not rename, so deliveries need atomic: false"));
        } catch (IOException e) {
            boolean isOwnMachine = root instanceof LocalRoot && e.getCause() != null;
            throw new IOException(
                    "cannot write to " + where + ": " + Reasons.of(e)
                            + (isOwnMachine
                                    ? "; let this account write there, and under systemd list it in ReadWritePaths"
                                    : ""),
                    e);
        }
    }

    @Override
    public void close() {
        root.close();
    }

    private Optional<String> write(Notification notification, FilePlace place, int index, Rendering rendering)
            throws IOException {
        Folder.Content content = out -> {
            try (InputStream in = rendering.open()) {
                in.transferTo(out);
            }
        };
        try (Folder folder = root.open(place.folders())) {
            return notification.settings().get(FilePlugin.ATOMIC)
                    ? new AtomicDelivery(notification, folder, place, index).deliver(content)
                    : new DirectDelivery(notification, folder, place, index, reserved).deliver(content);
        }
    }

    /** False if the server would only delete it. */
    private static boolean renameAndDelete(Folder folder, String name) throws IOException {
        String other = ".postrider-probe-" + UUID.randomUUID() + ".tmp";
        try {
            folder.replace(name, other);
        } catch (DeclinedException e) {
            folder.delete(name);
            return false;
        }
        folder.delete(other);
        return true;
    }
}
