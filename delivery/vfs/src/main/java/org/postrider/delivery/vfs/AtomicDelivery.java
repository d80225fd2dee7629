package org.postrider.delivery.vfs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Rendering;

/**
 * Writes one report exactly once. The content goes into a temporary file; its name and the intended one are
 * checkpointed; then it is renamed. Whoever finds the recorded temporary file gone knows that it was delivered, and
 * whoever finds it there knows that it is whole and finishes the job.
 */
final class FileDelivery {
    private final Notification notification;
    private final Folder folder;
    private final FilePlace place;
    private final int index;
    private final String mode;
    private final String temporaryKey;
    private final String nameKey;

    /**
     * Prepares a delivery.
     *
     * @param index which of the notification's reports it is
     */
    FileDelivery(Notification notification, Folder folder, FilePlace place, int index) {
        this.notification = notification;
        this.folder = folder;
        this.place = place;
        this.index = index;
        mode = notification.settings().get(FilePlugin.WRITE_MODE);
        temporaryKey = "temporary." + index;
        nameKey = "name." + index;
    }

    /** The name that the file got; empty if a newer file is there, which must not be replaced. */
    Optional<String> deliver(Rendering content) throws IOException {
        String recorded = notification.userData().get(temporaryKey);
        for (long earlier = 1; earlier < notification.handover(); earlier++) {
            if (!temporary(earlier).equals(recorded)) {
                folder.delete(temporary(earlier));
            }
        }
        if (recorded != null && !folder.has(recorded)) {
            return Optional.of(intendedName());
        }
        String temporary = recorded != null ? recorded : stage(content);
        try {
            return mode.equals("overwrite") ? replace(temporary) : Optional.of(claim(temporary));
        } catch (IOException e) {
            if (!folder.has(temporary)) {
                // A stalled predecessor woke up and renamed it first.
                return Optional.of(intendedName());
            }
            abandon(temporary);
            throw e;
        }
    }

    private String stage(Rendering content) throws IOException {
        String temporary = temporary(notification.handover());
        String name = mode.equals("autoIncrement") ? firstFreeName() : place.name();
        try (InputStream in = content.open()) {
            folder.write(temporary, in);
        } catch (IOException e) {
            folder.delete(temporary);
            throw e;
        }
        notification.userData().put(temporaryKey, temporary);
        intend(name);
        return temporary;
    }

    private Optional<String> replace(String temporary) throws IOException {
        if (notification.isOvertaken()) {
            abandon(temporary);
            return Optional.empty();
        }
        folder.replace(temporary, intendedName());
        return Optional.of(intendedName());
    }

    /** Each name is checkpointed before it is tried, so a predecessor and its successor cannot take two. */
    private String claim(String temporary) throws IOException {
        while (!folder.claim(temporary, intendedName())) {
            if (mode.equals("none")) {
                throw new RefusedException(place.name() + " exists already, and writeMode is none");
            }
            intend(firstFreeName());
        }
        return intendedName();
    }

    /** The record goes first: a recorded file that is gone would count as delivered. */
    private void abandon(String temporary) throws IOException {
        notification.userData().remove(temporaryKey);
        notification.checkpoint();
        folder.delete(temporary);
    }

    private void intend(String name) throws IOException {
        notification.userData().put(nameKey, name);
        notification.checkpoint();
    }

    private String intendedName() {
        return requireNonNull(notification.userData().get(nameKey));
    }

    private String firstFreeName() throws IOException {
        int number = 0;
        while (folder.has(place.numbered(number))) {
            number++;
        }
        return place.numbered(number);
    }

    private String temporary(long handover) {
        return ".postrider-" + notification.id() + "-" + index + "-" + handover + ".tmp";
    }
}
