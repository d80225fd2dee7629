package org.postrider.queue.attempt;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.queue.table.TargetOrder;
import org.postrider.queue.usage.Execution;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.LinkKey;
import org.postrider.queue.value.Progress;
import org.postrider.queue.value.Recipient;
import org.postrider.queue.value.Status;

/** Holds what an attempt learns as it goes, for a checkpoint or its end to save. A plugin that was given up may still be writing to it. */
public final class AttemptState {
    private final Map<String, Recipient> recipients = new LinkedHashMap<>();
    private final Map<String, String> userData;
    private final List<String> notes = new ArrayList<>();
    private final List<Execution> executions = new CopyOnWriteArrayList<>();
    private final boolean mayHaveWrittenBefore;
    private volatile @Nullable String target;
    private @Nullable Long rowCount;
    private volatile String status = "";
    private volatile boolean isReplacing;
    private volatile boolean mayHaveWritten;
    private volatile @Nullable LinkKey linkKey;

    public AttemptState(HistoryRecord record, List<Recipient> stored) {
        stored.forEach(this::set);
        userData = new ConcurrentHashMap<>(record.userData());
        // The mark outlasts only an attempt whose processor was lost, and nobody knows how far that one came.
        boolean wasLostWhileReplacing = userData.remove(TargetOrder.MARK) != null;
        mayHaveWrittenBefore = userData.remove(TargetOrder.MAY_HAVE_WRITTEN) != null || wasLostWhileReplacing;
        linkKey = Optional.ofNullable(userData.remove(LinkKey.USER_DATA_KEY))
                .map(LinkKey::new)
                .orElse(null);
        target = record.target();
        rowCount = record.rowCount();
    }

    /** The node that planned the delivery may not have known, or may not have been a sandbox. */
    public void goesTo(String actualTarget, List<String> addresses) {
        target = actualTarget;
        Set<String> addressed = addresses.stream().map(AttemptState::fold).collect(toSet());
        recipients.entrySet().stream()
                .filter(it -> !addressed.isEmpty()
                        && !addressed.contains(it.getKey())
                        && !it.getValue().status().isFinished())
                .forEach(it -> it.setValue(
                        new Recipient(it.getValue().address(), Status.SKIPPED, "the delivery was diverted")));
        addresses.stream()
                .filter(address -> !recipients.containsKey(fold(address)))
                .map(Recipient::queued)
                .forEach(this::set);
    }

    public synchronized void set(Recipient recipient) {
        recipients.merge(
                fold(recipient.address()),
                recipient,
                (old, changed) -> new Recipient(old.address(), changed.status(), changed.reply()));
    }

    public synchronized boolean isOwed(String address) {
        Recipient recipient = recipients.get(fold(address));
        return recipient == null || !recipient.status().isFinished();
    }

    public synchronized List<Recipient> recipients() {
        return List.copyOf(recipients.values());
    }

    public Map<String, String> userData() {
        return userData;
    }

    public Optional<LinkKey> linkKey() {
        return Optional.ofNullable(linkKey);
    }

    public void setLinkKey(LinkKey key) {
        linkKey = key;
    }

    public void setTarget(String changed) {
        target = changed;
    }

    public void setStatus(String message) {
        status = message;
    }

    public String status() {
        return status;
    }

    public void setRowCount(long rows) {
        rowCount = rows;
    }

    public void note(String note) {
        notes.add(note);
    }

    public void log(Execution execution) {
        executions.add(execution);
    }

    List<Execution> executions() {
        return List.copyOf(executions);
    }

    /** Returns whether there were any. */
    boolean dropExecutions() {
        return executions.removeIf(any -> true);
    }

    public String withNotes(String message) {
        return Stream.concat(Stream.of(message), notes.stream().distinct()).collect(joining("; "));
    }

    /** Has every further checkpoint say that the attempt may be replacing its target. */
    public void setReplacing() {
        isReplacing = true;
    }

    /** Says whether this attempt may have replaced its target. What earlier ones may have done is never forgotten. */
    public void setMayHaveWritten(boolean may) {
        mayHaveWritten = may;
    }

    /** Returns the progress for a checkpoint, which also has what holds only while the attempt runs. */
    public Progress progressSoFar() {
        Map<String, String> data = lastingData();
        if (isReplacing) {
            data.put(TargetOrder.MARK, "true");
        }
        return Progress.of(target, rowCount, data);
    }

    public Progress progress() {
        return Progress.of(target, rowCount, lastingData());
    }

    private Map<String, String> lastingData() {
        Map<String, String> data = new HashMap<>(userData);
        if (mayHaveWrittenBefore || mayHaveWritten) {
            data.put(TargetOrder.MAY_HAVE_WRITTEN, "true");
        }
        linkKey().ifPresent(key -> data.put(LinkKey.USER_DATA_KEY, key.reveal()));
        return data;
    }

    private static String fold(String address) {
        return address.toLowerCase(Locale.ROOT);
    }
}
