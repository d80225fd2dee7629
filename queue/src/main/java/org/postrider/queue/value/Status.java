package org.postrider.queue.value;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postrider.model.text.Words;

/** The status of a record. Recipients and attempts use the same words. */
public enum Status {
    QUEUED,
    RUNNING,
    RETRYING,
    DELIVERED,
    DONE,
    PARTIAL,
    FAILED,
    DENIED,
    SKIPPED,
    MISSED,
    DUPLICATE,
    REJECTED,
    CANCELLED;

    public static Status parse(String typed) {
        return Words.parse(Status.class, "status", typed);
    }

    public String label() {
        return Words.label(this);
    }

    public boolean isFinished() {
        return this != QUEUED && this != RUNNING && this != RETRYING;
    }

    public boolean isSuccess() {
        return this == DELIVERED || this == DONE;
    }

    /** Tells whether somebody did not get what they should have, and nobody decided so. */
    public boolean isTrouble() {
        return this == PARTIAL || this == FAILED || this == DENIED || this == MISSED || this == REJECTED;
    }

    public static Set<Status> unfinished() {
        return Stream.of(values()).filter(it -> !it.isFinished()).collect(Collectors.toSet());
    }
}
