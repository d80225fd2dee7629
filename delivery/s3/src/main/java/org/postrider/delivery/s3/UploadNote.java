package org.postrider.delivery.s3;

import java.util.Map;
import java.util.Optional;

/**
 * What a notification's user data says of one of its uploads, for the attempts that follow.
 *
 * @param parts how many it has once it is ready
 * @param mark what the object's metadata will hold, and no other object's
 */
record UploadNote(Stage stage, Upload upload, int parts, String mark) {
    enum Stage {
        /** Nobody completes it, so anybody may abort it. */
        OPEN,
        /** It has all its parts, and may be completed at any moment. If it is gone, it may have arrived. */
        READY,
        COMPLETED
    }

    static Optional<UploadNote> read(Map<String, String> userData, String name) {
        return Optional.ofNullable(userData.get(name))
                .map(text -> text.split("\n", 5))
                .map(it ->
                        new UploadNote(Stage.valueOf(it[0]), new Upload(it[4], it[1]), Integer.parseInt(it[2]), it[3]));
    }

    void write(Map<String, String> userData, String name) {
        userData.put(name, String.join("\n", stage.name(), upload.id(), String.valueOf(parts), mark, upload.key()));
    }

    UploadNote at(Stage changed) {
        return new UploadNote(changed, upload, parts, mark);
    }
}
