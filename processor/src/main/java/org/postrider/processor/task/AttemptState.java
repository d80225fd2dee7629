package org.postrider.processor.task;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.Destination;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Progress;
import org.postrider.queue.value.Recipient;
import org.postrider.queue.value.Status;

/** What an attempt learns as it goes, for a checkpoint or its end to save. A plugin that was given up may still be writing to it. */
final class AttemptState {
    private final Map<String, Recipient> recipients = new LinkedHashMap<>();
    private final Map<String, String> userData;
    private final List<String> notes = new ArrayList<>();
    private volatile @Nullable String target;
    private @Nullable Long rowCount;
    private volatile String status = "";

    AttemptState(HistoryRecord record, List<Recipient> stored) {
        stored.forEach(this::set);
        userData = new ConcurrentHashMap<>(record.userData());
        target = record.target();
        rowCount = record.rowCount();
    }

    /** The node that made the notification may not have known, or may not have been a sandbox. */
    void goesTo(Destination destination) {
        target = destination.target();
        Set<String> addressed =
                destination.recipients().stream().map(AttemptState::fold).collect(toSet());
        recipients.entrySet().stream()
                .filter(it -> !addressed.isEmpty()
                        && !addressed.contains(it.getKey())
                        && !it.getValue().status().isFinished())
                .forEach(it -> it.setValue(
                        new Recipient(it.getValue().address(), Status.SKIPPED, "the notification was diverted")));
        destination.recipients().stream()
                .filter(address -> !recipients.containsKey(fold(address)))
                .map(Recipient::queued)
                .forEach(this::set);
    }

    synchronized void set(Recipient recipient) {
        recipients.merge(
                fold(recipient.address()),
                recipient,
                (old, changed) -> new Recipient(old.address(), changed.status(), changed.reply()));
    }

    synchronized boolean isOwed(String address) {
        Recipient recipient = recipients.get(fold(address));
        return recipient == null || !recipient.status().isFinished();
    }

    synchronized List<Recipient> recipients() {
        return List.copyOf(recipients.values());
    }

    Map<String, String> userData() {
        return userData;
    }

    void setTarget(String changed) {
        target = changed;
    }

    void setStatus(String message) {
        status = message;
    }

    String status() {
        return status;
    }

    void setRowCount(long rows) {
        rowCount = rows;
    }

    void note(String note) {
        notes.add(note);
    }

    String withNotes(String message) {
        return Stream.concat(Stream.of(message), notes.stream().distinct()).collect(joining("; "));
    }

    Progress progress() {
        return Progress.of(target, rowCount, userData);
    }

    private static String fold(String address) {
        return address.toLowerCase(Locale.ROOT);
    }
}
