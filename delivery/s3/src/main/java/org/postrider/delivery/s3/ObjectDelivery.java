package org.postrider.delivery.s3;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.postrider.delivery.api.Edition;
import org.postrider.delivery.api.FilePlace;
import org.postrider.delivery.api.FreeNumbers;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.http.RefusedException;
import org.postrider.delivery.s3.UploadNote.Stage;

/**
 * Writes one file exactly once. Even a small one is a multipart upload, since that works as a temporary file does: its
 * id is checkpointed, completing it is the rename, and it cannot be completed twice. So a stalled predecessor can add no
 * second copy. A successor knows the object by a mark in its metadata, and knows to be careful if the upload is gone.
 */
final class ObjectDelivery {
    private static final int MOST_CONFLICTS = 10;

    private final Notification notification;
    private final Bucket bucket;
    private final FilePlace place;
    private final String noteName;
    private final String mode;
    private final Edition edition;

    /** Says what became of an upload. */
    enum Result {
        WRITTEN,
        /** A later run's file is there. */
        OVERTAKEN,
        /** Either its reader has taken the object away, or somebody has aborted the upload. */
        IN_DOUBT,
        /** The file is still to be written, as when somebody else has taken its key meanwhile. */
        NOT_WRITTEN
    }

    /**
     * Prepares a delivery.
     *
     * @param index which of the notification's files it is
     */
    ObjectDelivery(Notification notification, Bucket bucket, FilePlace place, int index) {
        this.notification = notification;
        this.bucket = bucket;
        this.place = place;
        noteName = "upload." + index;
        edition = new Edition(notification, index);
        mode = notification.settings().get(FilePlace.WRITE_MODE);
    }

    /** Fails if the write mode forbids this file, unless an earlier attempt has begun it. */
    void checkAhead() throws IOException {
        if (note().isEmpty()) {
            refuseIfTaken();
        }
    }

    /**
     * Never returns {@link Result#NOT_WRITTEN}.
     *
     * @param reserved the keys that this process is uploading to, which autoIncrement passes over
     */
    Result deliver(Rendering rendering, Set<String> reserved) throws IOException {
        Result result = resume();
        if (result != Result.OVERTAKEN && mode.equals("overwrite") && edition.isOutdated()) {
            result = Result.NOT_WRITTEN;
        }
        for (int conflicts = 0; result == Result.NOT_WRITTEN; conflicts++) {
            if (conflicts == MOST_CONFLICTS) {
                throw new IOException("the store said " + MOST_CONFLICTS
                        + " times that another writer came first; if there is none, set conditionalWrites: false");
            }
            refuseIfTaken();
            result = mode.equals("autoIncrement") ? writeToFreeKey(rendering, reserved) : write(key(0), rendering);
        }
        return result;
    }

    /** Returns the key of the last upload, which with autoIncrement may have a number. */
    String uploadedKey() {
        return note().orElseThrow().upload().key();
    }

    /** Lets the next attempt write a file that is in doubt. Call it only if that attempt will be a person's replay. */
    void dropDoubt() {
        note().orElseThrow().at(Stage.OPEN).write(notification.userData(), noteName);
    }

    /** Finishes what an earlier attempt has begun. */
    private Result resume() throws IOException {
        UploadNote note = note().orElse(null);
        if (note == null) {
            return Result.NOT_WRITTEN;
        }
        if (note.stage() == Stage.COMPLETED) {
            return Result.WRITTEN;
        }
        if (note.stage() == Stage.OPEN) {
            return discard(note, Result.NOT_WRITTEN);
        }
        Optional<List<String>> parts = bucket.parts(note.upload());
        if (parts.isEmpty()) {
            return explainAbsence(note);
        }
        if (parts.get().size() != note.parts() || edition.isOutdated()) {
            return discard(note, Result.NOT_WRITTEN);
        }
        return complete(note, parts.get(), bucket.head(note.upload().key()), true);
    }

    private void refuseIfTaken() throws IOException {
        if (mode.equals("none") && bucket.head(key(0)).isPresent()) {
            throw new RefusedException(
                    new Outcome.Failed("a file named " + place.name() + " exists already, and writeMode is none"));
        }
    }

    private Result writeToFreeKey(Rendering rendering, Set<String> reserved) throws IOException {
        String key;
        do {
            key = key(FreeNumbers.first(number ->
                    reserved.contains(key(number)) || bucket.head(key(number)).isPresent()));
        } while (!reserved.add(key));
        try {
            return write(key, rendering);
        } finally {
            reserved.remove(key);
        }
    }

    private Result write(String key, Rendering rendering) throws IOException {
        String mark = UUID.randomUUID().toString();
        var note = new UploadNote(
                Stage.OPEN, bucket.begin(key, rendering.mediaType(), mark), Parts.count(rendering.size()), mark);
        edition.note();
        List<String> parts;
        Optional<Bucket.Head> present;
        try {
            // No part is sent before this, so an upload that nobody knows of holds nothing.
            checkpoint(note);
            parts = Parts.send(rendering, bucket, note.upload());
            present = bucket.head(key);
        } catch (IOException e) {
            throw afterAborting(note, e);
        }
        checkpoint(note.at(Stage.READY));
        return complete(note, parts, present, false);
    }

    /**
     * Makes an upload that is ready visible, unless its key must be left alone.
     *
     * @param present what had the key before this asks about later runs, so that a file which comes later is a conflict
     * @param inherited whether a predecessor made it, who may have only stalled, and complete it first
     */
    private Result complete(UploadNote note, List<String> parts, Optional<Bucket.Head> present, boolean inherited)
            throws IOException {
        if (isOwn(present, note)) {
            return completed(note);
        }
        if (mode.equals("overwrite") ? notification.isOvertaken() : present.isPresent()) {
            return discard(note, mode.equals("overwrite") ? Result.OVERTAKEN : Result.NOT_WRITTEN);
        }
        try {
            bucket.complete(note.upload(), parts, present);
            return completed(note);
        } catch (StoreException e) {
            // The upload then stays ready, and the next attempt finds out whether it has been completed.
            if (e.isThrottling() || (e.isTemporary() && !e.hasCode())) {
                throw e;
            }
            // A store can complete an upload and still answer with a server error.
            if (e.isTemporary() ? bucket.parts(note.upload()).isEmpty() : inherited && e.is("NoSuchUpload")) {
                return explainAbsence(note);
            }
            Result result = discard(note, Result.NOT_WRITTEN);
            if (result == Result.WRITTEN || e.isConflict()) {
                return result;
            }
            throw e;
        }
    }

    /** Decides on an upload that was ready, and is gone. A store does not say whether it was completed or aborted. */
    private Result explainAbsence(UploadNote note) throws IOException {
        Optional<Bucket.Head> present = bucket.head(note.upload().key());
        if (isOwn(present, note)) {
            return completed(note);
        }
        return mode.equals("overwrite") && present.isPresent() ? Result.NOT_WRITTEN : Result.IN_DOUBT;
    }

    /** Aborts an upload, and returns that result unless it turns out to have been completed. */
    private Result discard(UploadNote note, Result result) throws IOException {
        // The checkpoint comes first, because an upload that is ready and gone leaves its file in doubt.
        checkpoint(note.at(Stage.OPEN));
        bucket.abort(note.upload());
        return isOwn(bucket.head(note.upload().key()), note) ? completed(note) : result;
    }

    /** This may be the last attempt, so the parts go now, even if it has been given up. */
    private IOException afterAborting(UploadNote note, IOException failure) {
        boolean interrupted = Thread.interrupted();
        try {
            bucket.unguarded().abort(note.upload());
        } catch (IOException e) {
            failure.addSuppressed(e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
        return failure;
    }

    private Result completed(UploadNote note) {
        note.at(Stage.COMPLETED).write(notification.userData(), noteName);
        return Result.WRITTEN;
    }

    private void checkpoint(UploadNote note) throws IOException {
        note.write(notification.userData(), noteName);
        notification.checkpoint();
    }

    private Optional<UploadNote> note() {
        return UploadNote.read(notification.userData(), noteName);
    }

    private String key(int number) {
        return bucket.address().key(place.folders(), place.numbered(number));
    }

    private static boolean isOwn(Optional<Bucket.Head> object, UploadNote note) {
        return object.filter(it -> it.mark().equals(note.mark())).isPresent();
    }
}
