package org.postrider.delivery.vfs;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;

/** Delivers reports as files under one root. */
final class FileChannel implements Channel {
    private final LocalRoot root;

    FileChannel(LocalRoot root) {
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
            Rendering content = notification.render(files.get(index));
            FilePlace place = FilePlace.of(files.get(index), files);
            try {
                new FileDelivery(notification, root.open(place.folders()), place, index)
                        .deliver(content)
                        .ifPresent(name -> written.add(root.describe(place.folders(), name)));
            } catch (IOException e) {
                String message = "cannot write " + root.describe(place.folders(), place.name()) + ": " + reason(e);
                return e instanceof RefusedException ? new Outcome.Failed(message) : new Outcome.Retry(message);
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
        Folder folder = root.open(List.of());
        String name = ".postrider-probe-" + UUID.randomUUID() + ".tmp";
        try {
            folder.write(name, InputStream.nullInputStream());
            folder.delete(name);
            return Optional.of("can write to " + root.describe(List.of(), ""));
        } catch (IOException e) {
            throw new IOException(
                    "cannot write to " + root.describe(List.of(), "") + ": " + reason(e)
                            + "; let this account write there, and under systemd list it in ReadWritePaths",
                    e);
        }
    }

    @Override
    public void close() {
        root.close();
    }

    /** The operating system's words, without the temporary file's name. */
    private static String reason(Throwable e) {
        Throwable cause = e.getCause();
        if (cause instanceof IOException) {
            return reason(cause);
        }
        if (e instanceof AccessDeniedException) {
            return "Permission denied";
        }
        String message = e instanceof FileSystemException known ? known.getReason() : e.getMessage();
        return requireNonNullElse(message, e.getClass().getSimpleName()).replaceFirst("^/.*\\.tmp \\((.*)\\)$", "$1");
    }
}
