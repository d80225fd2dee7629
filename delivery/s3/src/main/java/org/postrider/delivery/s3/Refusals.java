package org.postrider.delivery.s3;

import java.util.Optional;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.http.Reply;

/** Says what a store has refused, and how to mend it. The codes are from the S3 API Reference, "Error responses". */
final class Refusals {
    private static final int LONGEST_QUOTE = 400;

    private final Settings channel;
    private final BucketAddress address;

    Refusals(Settings channel, BucketAddress address) {
        this.channel = channel;
        this.address = address;
    }

    StoreException of(Reply reply, Optional<Xml> error, String permission) {
        String code = error.flatMap(it -> it.find("Code")).orElse("");
        String words = error.flatMap(it -> it.find("Message"))
                .map(it -> " (" + it + ")")
                .orElse("");
        String cure = otherRegion(reply, error)
                .map(region -> "the bucket is in " + region + ", so set region: " + region)
                .orElseGet(() -> cure(code, reply.status(), permission));
        String message = "the store answered " + quote((reply.status() + " " + code).strip() + words)
                + (cure.isEmpty() ? "" : "; " + cure);
        return new StoreException(message, reply.status(), code, reply.retryAfter());
    }

    private Optional<String> otherRegion(Reply reply, Optional<Xml> error) {
        return reply.header("x-amz-bucket-region")
                .or(() -> error.flatMap(it -> it.find("Region")))
                .filter(region -> reply.status() == 301 || reply.status() == 307 || reply.status() == 400)
                .filter(region -> region.matches("[\\w.-]{1,64}") && !region.equals(address.region()));
    }

    private static String cure(String code, int status, String permission) {
        return switch (code.isEmpty() && status == 403 ? "AccessDenied" : code) {
            case "NoSuchBucket" -> "check bucket, or create it";
            case "InvalidAccessKeyId" -> "check accessKeyId; a temporary key needs its sessionToken too";
            case "SignatureDoesNotMatch" -> "check secretAccessKey, and that no proxy changes the request";
            case "ExpiredToken", "InvalidToken", "InvalidTokenId", "TokenRefreshRequired" ->
                "renew accessKeyId, secretAccessKey and sessionToken, and restart the processors";
            case "RequestTimeTooSkewed" -> "set this machine's clock";
            case "AccessDenied" -> "the channel's key needs " + permission + " there";
            case "PermanentRedirect", "AuthorizationHeaderMalformed", "IllegalLocationConstraintException" ->
                "check region and endpoint";
            case "NotImplemented" -> "the store may lack serverSideEncryption, or need conditionalWrites: false";
            case "" -> status < 500 && status != 429 ? "check that endpoint is the store's S3 address" : "";
            default -> "";
        };
    }

    /** A store may repeat what it was sent. */
    private String quote(String words) {
        String safe = channel.find(S3Plugin.SESSION_TOKEN)
                .map(token -> words.replace(token, "***"))
                .orElse(words)
                .replaceAll("[\\s\\p{Cc}]+", " ");
        return safe.length() > LONGEST_QUOTE ? safe.substring(0, LONGEST_QUOTE) + "…" : safe;
    }
}
