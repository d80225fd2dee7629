package org.postrider.delivery.s3;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.http.RefusedException;

/** Tries what deliveries need of a store, on a temporary key. */
@SuppressWarnings("try") // Its resources only tidy up, without hiding an earlier failure.
final class Trial {
    private static final String NOTE = "trial";
    private static final byte[] CONTENT = {'\n'};

    private Trial() {}

    static boolean isTemporary(String name) {
        return name.startsWith(".postrider-") && name.endsWith(".tmp");
    }

    /** Uploads a part, and aborts that upload. No object appears. */
    static void ofUploading(Bucket bucket) throws IOException {
        Upload upload = begin(bucket);
        try (Closeable aborting = () -> bucket.abort(upload)) {
            bucket.sendPart(upload, 1, CONTENT);
            if (bucket.parts(upload).isEmpty()) {
                throw new IOException(
                        "the store does not list the parts of an upload, so a retry could not tell what has arrived");
            }
        }
    }

    /** Fails unless the store refuses to replace an object when it is told not to. The object is deleted again. */
    static void ofConditions(Bucket bucket) throws IOException {
        Upload upload = begin(bucket);
        try (Closeable tidying = () -> tidy(bucket, upload)) {
            writeTwice(bucket, upload);
        }
    }

    /** Works like {@link #ofConditions(Bucket)}, and leaves a note by which the next attempt can tidy up. */
    static void ofConditions(Bucket bucket, Notification notification) throws IOException {
        Upload upload = begin(bucket);
        notification.userData().put(NOTE, upload.id() + "\n" + upload.key());
        try (Closeable tidying = () -> tidy(bucket, notification)) {
            notification.checkpoint();
            writeTwice(bucket, upload);
        }
    }

    /** Removes what this notification's trial has left, if anything. */
    static void tidy(Bucket bucket, Notification notification) throws IOException {
        String note = notification.userData().get(NOTE);
        if (note == null) {
            return;
        }
        String[] idAndKey = note.split("\n", 2);
        try {
            tidy(bucket, new Upload(idAndKey[1], idAndKey[0]));
        } catch (RefusedException e) {
            // The record names the object now. With the note, every replay would fail in the same way.
            notification.userData().remove(NOTE);
            throw e;
        }
        notification.userData().remove(NOTE);
    }

    private static Upload begin(Bucket bucket) throws IOException {
        String mark = UUID.randomUUID().toString();
        return bucket.begin(bucket.address().key(List.of(), ".postrider-" + mark + ".tmp"), "text/plain", mark);
    }

    private static void writeTwice(Bucket bucket, Upload upload) throws IOException {
        List<String> parts = List.of(bucket.sendPart(upload, 1, CONTENT));
        bucket.putEmpty(upload.key());
        try {
            // This delivers no report, so it is no commit.
            bucket.unguarded().complete(upload, parts, Optional.empty());
        } catch (StoreException e) {
            if (e.isConflict()) {
                return;
            }
            throw e;
        }
        throw new RefusedException(
                new Outcome.Failed("the store ignores If-None-Match, so a file that another writer makes at the same"
                        + " moment would be overwritten; to accept that, set conditionalWrites: false"));
    }

    /** A bucket that keeps versions has one of each write. */
    private static void tidy(Bucket bucket, Upload upload) throws IOException {
        bucket.abort(upload);
        for (int writes = 0; writes < 2; writes++) {
            Optional<Bucket.Head> object = bucket.head(upload.key());
            if (object.isPresent()) {
                delete(bucket, upload.key(), object.get());
            }
        }
    }

    private static void delete(Bucket bucket, String key, Bucket.Head object) throws IOException {
        try {
            bucket.delete(key, object.version());
        } catch (StoreException e) {
            if (e.isTemporary()) {
                throw e;
            }
            throw new RefusedException(new Outcome.Failed("the test file "
                    + bucket.address().describe(key) + " cannot be deleted: " + e.getMessage()
                    + "; to trust the store without this test, set conditionalWrites: true"));
        }
    }
}
