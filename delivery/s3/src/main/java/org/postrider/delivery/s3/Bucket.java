package org.postrider.delivery.s3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URLDecoder;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Inbox;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.http.Body;
import org.postrider.delivery.http.RefusedException;
import org.postrider.delivery.http.Reply;
import org.postrider.delivery.http.Request;
import software.amazon.awssdk.utils.Md5Utils;

/** The operations of the S3 API that a channel needs, under one attempt's guard. */
final class Bucket {
    private static final String MARK = "x-amz-meta-postrider-upload";
    private static final String ENCRYPTION = "x-amz-server-side-encryption";

    private final S3Client client;
    private final BucketAddress address;
    private final Settings channel;
    private final AttemptGuard guard;

    /**
     * An object's details.
     *
     * @param mark what {@link #begin} was given; empty for another program's object
     */
    record Head(String etag, String mark, Optional<String> version) {}

    /**
     * Up to 1,000 objects (the S3 API Reference, "ListObjectsV2"), each under its whole key.
     *
     * @param next what asks for the next page, if there is one
     */
    record Page(List<Inbox.Entry> objects, Optional<String> next) {}

    Bucket(S3Client client, BucketAddress address, Settings channel, AttemptGuard guard) {
        this.client = client;
        this.address = address;
        this.channel = channel;
        this.guard = guard;
    }

    BucketAddress address() {
        return address;
    }

    Bucket guardedBy(AttemptGuard other) {
        return new Bucket(client, address, channel, other);
    }

    Bucket unguarded() {
        return guardedBy(AttemptGuard.NONE);
    }

    Optional<Head> head(String key) throws IOException {
        try {
            Reply reply = client.send(request("HEAD", key, Map.of(), Body.NONE), "s3:GetObject", guard);
            return Optional.of(new Head(etag(reply), reply.header(MARK).orElse(""), reply.header("x-amz-version-id")));
        } catch (StoreException e) {
            if (e.isThrottling()) {
                throw e;
            }
            // This answer has no body, so a listing must say what is wrong. It also settles the 403 that AWS gives for
            // a missing object to whoever may not list the whole bucket (the S3 API Reference, "HeadObject").
            if (e.status() == 404
                    || list(key, Optional.empty()).objects().stream()
                            .noneMatch(it -> it.name().equals(key))) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** Lists the objects whose keys begin with a prefix, and have no slash after it. */
    Page list(String prefix, Optional<String> from) throws IOException {
        Map<String, String> query =
                new HashMap<>(Map.of("list-type", "2", "delimiter", "/", "encoding-type", "url", "prefix", prefix));
        from.ifPresent(token -> query.put("continuation-token", token));
        Xml page =
                result(client.send(request("GET", "", query, Body.NONE), "s3:ListBucket", guard), "ListBucketResult");
        boolean isEncoded = page.has("EncodingType", "url");
        List<Inbox.Entry> objects = new ArrayList<>();
        for (Xml object : page.children("Contents")) {
            objects.add(entry(object, isEncoded, prefix));
        }
        return new Page(
                objects,
                page.has("IsTruncated", "true") ? Optional.of(page.get("NextContinuationToken")) : Optional.empty());
    }

    Upload begin(String key, String mediaType, String mark) throws IOException {
        Request request = request("POST", key, Map.of("uploads", ""), Body.NONE.as(mediaType))
                .with(MARK, mark);
        return new Upload(
                key,
                result(client.send(encrypted(request), writing(), guard), "InitiateMultipartUploadResult")
                        .get("UploadId"));
    }

    /** Returns the part's ETag. */
    String sendPart(Upload upload, int number, byte[] content) throws IOException {
        Request request = request(
                "PUT",
                upload.key(),
                Map.of("uploadId", upload.id(), "partNumber", String.valueOf(number)),
                Body.of("", content));
        Reply reply = client.send(request.with("Content-MD5", Md5Utils.md5AsBase64(content)), writing(), guard);
        if (encryption().isPresent() && !reply.header(ENCRYPTION).equals(encryption())) {
            throw new RefusedException(new Outcome.Failed("the store does not confirm that it encrypts the file with "
                    + encryption().get() + "; set that up there, or leave serverSideEncryption and kmsKeyId out"));
        }
        return etag(reply);
    }

    /** Returns the ETags of an upload's parts, or empty if it has been completed or aborted. */
    Optional<List<String>> parts(Upload upload) throws IOException {
        List<String> etags = new ArrayList<>();
        while (true) {
            int before = etags.size();
            Map<String, String> query = Map.of("uploadId", upload.id(), "part-number-marker", String.valueOf(before));
            Xml page;
            try {
                page = result(
                        client.send(
                                request("GET", upload.key(), query, Body.NONE), "s3:ListMultipartUploadParts", guard),
                        "ListPartsResult");
            } catch (StoreException e) {
                if (e.is("NoSuchUpload")) {
                    return Optional.empty();
                }
                throw e;
            }
            for (Xml part : page.children("Part")) {
                etags.add(part.get("ETag"));
            }
            if (!page.has("IsTruncated", "true") || etags.size() == before || etags.size() >= Parts.MOST) {
                return Optional.of(etags);
            }
        }
    }

    /**
     * Makes an upload the object of its key.
     *
     * @param replaced the object that is there, if any; should that have changed, the store reports a conflict
     */
    void complete(Upload upload, List<String> etags, Optional<Head> replaced) throws IOException {
        String parts = IntStream.range(0, etags.size())
                .mapToObj(index -> "<Part><PartNumber>" + (index + 1) + "</PartNumber><ETag>"
                        + Xml.escape(etags.get(index)) + "</ETag></Part>")
                .collect(joining(
                        "",
                        "<CompleteMultipartUpload xmlns=\"http://s3.amazonaws.com/doc/2006-03-01/\">",
                        "</CompleteMultipartUpload>"));
        Request request = request(
                "POST",
                upload.key(),
                Map.of("uploadId", upload.id()),
                Body.of("application/xml", parts.getBytes(UTF_8)));
        if (channel.find(S3Plugin.CONDITIONAL_WRITES).orElse(true)) {
            request = replaced.isPresent()
                    ? request.with("If-Match", replaced.get().etag())
                    : request.with("If-None-Match", "*");
        }
        result(client.commit(request, writing(), guard), "CompleteMultipartUploadResult");
    }

    /** An upload that is gone already is no error. */
    void abort(Upload upload) throws IOException {
        try {
            client.send(
                    request("DELETE", upload.key(), Map.of("uploadId", upload.id()), Body.NONE),
                    "s3:AbortMultipartUpload",
                    guard);
        } catch (StoreException e) {
            if (!e.is("NoSuchUpload")) {
                throw e;
            }
        }
    }

    void putEmpty(String key) throws IOException {
        client.send(
                encrypted(request("PUT", key, Map.of(), Body.NONE))
                        .with("Content-MD5", Md5Utils.md5AsBase64(new byte[0])),
                writing(),
                guard);
    }

    void delete(String key, Optional<String> version) throws IOException {
        client.send(
                request(
                        "DELETE",
                        key,
                        version.map(id -> Map.of("versionId", id)).orElse(Map.of()),
                        Body.NONE),
                (version.isPresent() ? "s3:DeleteObjectVersion" : "s3:DeleteObject") + " for .postrider-*.tmp",
                guard);
    }

    private Request request(String method, String key, Map<String, String> query, Body body) {
        return Request.of(method, address.uri(key, query), body);
    }

    private Request encrypted(Request request) {
        Request asking =
                encryption().map(kind -> request.with(ENCRYPTION, kind)).orElse(request);
        return channel.find(S3Plugin.KMS_KEY_ID)
                .map(id -> asking.with(ENCRYPTION + "-aws-kms-key-id", id))
                .orElse(asking);
    }

    private Optional<String> encryption() {
        return channel.find(S3Plugin.ENCRYPTION)
                .or(() -> channel.find(S3Plugin.KMS_KEY_ID).map(id -> "aws:kms"));
    }

    /** The S3 User Guide, "Multipart upload API and permissions". */
    private String writing() {
        return encryption().filter(kind -> kind.startsWith("aws:kms")).isPresent()
                ? "kms:GenerateDataKey, kms:Decrypt and s3:PutObject"
                : "s3:PutObject";
    }

    private static Inbox.Entry entry(Xml object, boolean isEncoded, String prefix) throws IOException {
        try {
            String key = isEncoded ? URLDecoder.decode(object.get("Key"), UTF_8) : object.get("Key");
            if (!key.startsWith(prefix)) {
                throw new IOException("the store lists keys that were not asked for");
            }
            return new Inbox.Entry(
                    key,
                    Long.parseLong(object.get("Size")),
                    OffsetDateTime.parse(object.get("LastModified")).toInstant());
        } catch (IllegalArgumentException | DateTimeParseException e) {
            throw new IOException("the store's listing has a key, size or time that cannot be read", e);
        }
    }

    private static String etag(Reply reply) throws IOException {
        return reply.header("ETag").orElseThrow(Bucket::notS3);
    }

    private static Xml result(Reply reply, String root) throws IOException {
        return Xml.parse(reply.text(), root).orElseThrow(Bucket::notS3);
    }

    private static IOException notS3() {
        return new IOException(
                "the answer was cut short, or is not that of an S3 store; check that endpoint is the store's"
                        + " S3 address");
    }
}
