package org.postrider.delivery.s3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.FilePlace;
import org.postrider.delivery.api.Inbox;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.api.TakenOverException;
import org.postrider.delivery.http.RefusedException;
import org.postrider.delivery.s3.ObjectDelivery.Result;

/** Delivers reports as objects under one prefix of a bucket, and lets jobs watch the objects there. */
final class S3Channel implements Channel {
    /** The S3 User Guide, "Naming Amazon S3 objects", allows 1,024 bytes. The rest is room for a number. */
    private static final int LONGEST_KEY = 1_012;

    private final Bucket bucket;
    private final BucketAddress address;
    private final Inbox inbox;
    private final Set<String> reserved = ConcurrentHashMap.newKeySet();

    /** Some stores take a conditional write for a plain one, so any but AWS must show that it does not. */
    private volatile boolean needsTrial;

    S3Channel(Settings channel, Clock clock) {
        address = BucketAddress.of(channel);
        bucket = new Bucket(new S3Client(channel, address, clock), address, channel, AttemptGuard.NONE);
        inbox = new S3Inbox(bucket, channel.get(S3Plugin.TIMEOUT));
        needsTrial = channel.find(S3Plugin.CONDITIONAL_WRITES).isEmpty() && !address.isAws();
    }

    @Override
    public Destination destination(Settings delivery, List<ReportFile> files) {
        return new Destination(describe(places(files).stream().map(this::key).toList()), List.of());
    }

    @Override
    public boolean replaces(Settings delivery) {
        return delivery.get(FilePlace.WRITE_MODE).equals("overwrite");
    }

    @Override
    public Outcome deliver(Notification notification) throws IOException {
        List<FilePlace> places = places(notification.files());
        List<String> keys = places.stream().map(this::key).toList();
        if (Set.copyOf(keys).size() < keys.size()) {
            return new Outcome.Failed("two of its files would get one name; with several formats, leave extension out");
        }
        if (keys.stream().anyMatch(key -> key.getBytes(UTF_8).length > LONGEST_KEY)) {
            return new Outcome.Failed(
                    "prefix, path and name make a key of more than " + LONGEST_KEY + " bytes; shorten them");
        }
        List<String> written = new ArrayList<>();
        try {
            write(notification, places, written);
        } catch (TakenOverException e) {
            throw e;
        } catch (IOException e) {
            return failure(
                    e,
                    "cannot write " + describe(keys) + ": " + reason(e)
                            + (written.isEmpty() ? "" : "; it has written " + describe(written)));
        }
        if (written.isEmpty()) {
            return new Outcome.Skipped("a later run has written this file, so this older one was left out");
        }
        notification.setTarget(describe(written));
        return new Outcome.Delivered("wrote " + describe(written));
    }

    @Override
    public Optional<String> probe() throws IOException {
        bucket.list(address.prefix(), Optional.empty());
        Trial.ofUploading(bucket);
        String found = "listed " + address.describe(address.prefix()) + ", and began and aborted an upload there";
        if (needsTrial) {
            Trial.ofConditions(bucket);
            return Optional.of(found + "; the store honours conditional writes");
        }
        return Optional.of(found + "; only a delivery can show that it may complete one, and read a file's details");
    }

    @Override
    public Optional<Inbox> inbox() {
        return Optional.of(inbox);
    }

    private void write(Notification notification, List<FilePlace> places, List<String> written) throws IOException {
        Bucket guarded = bucket.guardedBy(notification.guard());
        Trial.tidy(guarded, notification);
        if (needsTrial && !replaces(notification.settings())) {
            Trial.ofConditions(guarded, notification);
            needsTrial = false;
        }
        List<ObjectDelivery> deliveries = IntStream.range(0, places.size())
                .mapToObj(index -> new ObjectDelivery(notification, guarded, places.get(index), index))
                .toList();
        // Files appear one by one, so what is sure to stop a later one must be found before the first.
        for (ObjectDelivery later : deliveries.subList(1, deliveries.size())) {
            later.checkAhead();
        }
        List<ObjectDelivery> inDoubt = new ArrayList<>();
        for (int index = 0; index < deliveries.size(); index++) {
            ObjectDelivery delivery = deliveries.get(index);
            Result result =
                    delivery.deliver(notification.render(notification.files().get(index)), reserved);
            if (result == Result.WRITTEN) {
                written.add(delivery.uploadedKey());
            } else if (result == Result.IN_DOUBT) {
                inDoubt.add(delivery);
            }
        }
        // The other files come first, so that nobody has to replay this one to get them.
        if (!inDoubt.isEmpty()) {
            inDoubt.forEach(ObjectDelivery::dropDoubt);
            throw new RefusedException(new Outcome.Failed("both the upload and the file are gone for "
                    + describe(inDoubt.stream().map(ObjectDelivery::uploadedKey).toList())
                    + ", so either its reader has taken it or somebody aborted the upload; if the reader lacks it,"
                    + " replay this record"));
        }
    }

    private static Outcome failure(IOException e, String message) {
        if (e instanceof StoreException answer) {
            if (answer.isThrottling()) {
                return new Outcome.Throttled(message, answer.retryAfter());
            }
            return answer.isTemporary() || answer.is("NoSuchUpload")
                    ? new Outcome.Retry(message, answer.retryAfter())
                    : new Outcome.Failed(message);
        }
        return e instanceof RefusedException ? new Outcome.Failed(message) : new Outcome.Retry(message);
    }

    private static String reason(IOException e) {
        return e.getMessage()
                + Stream.of(e.getSuppressed())
                        .map(tidying -> "; tidying up failed too: " + tidying.getMessage())
                        .collect(joining());
    }

    private static List<FilePlace> places(List<ReportFile> files) {
        return files.stream().map(file -> FilePlace.of(file, files)).toList();
    }

    private String key(FilePlace place) {
        return address.key(place.folders(), place.name());
    }

    private String describe(List<String> keys) {
        return keys.stream().map(address::describe).collect(joining(", "));
    }
}
