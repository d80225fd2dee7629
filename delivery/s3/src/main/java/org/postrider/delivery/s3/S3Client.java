package org.postrider.delivery.s3;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.http.Body;
import org.postrider.delivery.http.Reply;
import org.postrider.delivery.http.Request;
import org.postrider.delivery.http.WebClient;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.auth.aws.signer.AwsV4HttpSigner;
import software.amazon.awssdk.identity.spi.AwsCredentialsIdentity;
import software.amazon.awssdk.identity.spi.AwsSessionCredentialsIdentity;

/** Signs requests and makes them, and turns a store's errors into exceptions. Any number of threads can share it. */
final class S3Client {
    /** S3 allows 15 minutes (its API Reference, "Authenticating Requests"), and other AWS services five. */
    private static final Duration NOTABLE_SKEW = Duration.ofMinutes(4);

    private final Settings channel;
    private final BucketAddress address;
    private final Clock clock;
    private final WebClient web;
    private final Refusals refusals;
    private volatile Duration storeIsAheadBy = Duration.ZERO;

    private interface Exchange {
        Reply make(Request request) throws IOException;
    }

    S3Client(Settings channel, BucketAddress address, Clock clock) {
        this.channel = channel;
        this.address = address;
        this.clock = clock;
        web = new WebClient(channel, channel.get(S3Plugin.TIMEOUT), clock);
        refusals = new Refusals(channel, address);
    }

    /**
     * Returns a successful reply.
     *
     * @param permission what a policy must allow for this request, for the message if it does not
     */
    Reply send(Request request, String permission, AttemptGuard guard) throws IOException {
        return exchange(request, permission, signed -> web.send(signed, guard));
    }

    /** Works like {@link #send}, for the request that makes a file visible. */
    Reply commit(Request request, String permission, AttemptGuard guard) throws IOException {
        return exchange(request, permission, signed -> web.commit(signed, guard));
    }

    private Reply exchange(Request request, String permission, Exchange exchange) throws IOException {
        Duration assumed = storeIsAheadBy;
        Reply reply = exchange.make(signed(request, assumed));
        // The answer to a HEAD has no code, so a wrong clock is told by the answer's date.
        Optional<Duration> skew = reply.status() == 403 ? skewOf(reply) : Optional.empty();
        if (skew.isPresent() && skew.get().minus(assumed).abs().compareTo(NOTABLE_SKEW) > 0) {
            storeIsAheadBy = skew.get();
            reply = exchange.make(signed(request, skew.get()));
        }
        Optional<Xml> error = Xml.parse(reply.text(), "Error");
        if (error.isPresent() || !reply.isSuccess()) {
            throw refusals.of(reply, error, permission);
        }
        return reply;
    }

    /** The signature covers the SHA-256 of the body, which the store checks. */
    private Request signed(Request request, Duration offset) {
        SdkHttpRequest.Builder unsigned = SdkHttpRequest.builder()
                .method(SdkHttpMethod.fromValue(request.method()))
                .uri(request.url());
        request.headers().forEach(unsigned::putHeader);
        // The S3 API Reference, "Signature Calculations for the Authorization Header", has this header signed too.
        if (!request.body().mediaType().isEmpty()) {
            unsigned.putHeader("Content-Type", request.body().mediaType());
        }
        SdkHttpRequest signed = AwsV4HttpSigner.create()
                .sign(it -> it.identity(credentials())
                        .request(unsigned.build())
                        .payload(() -> open(request.body()))
                        .putProperty(AwsV4HttpSigner.SERVICE_SIGNING_NAME, "s3")
                        .putProperty(AwsV4HttpSigner.REGION_NAME, address.region())
                        .putProperty(AwsV4HttpSigner.DOUBLE_URL_ENCODE, false)
                        .putProperty(AwsV4HttpSigner.NORMALIZE_PATH, false)
                        .putProperty(AwsV4HttpSigner.SIGNING_CLOCK, Clock.offset(clock, offset)))
                .request();
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        signed.forEachHeader((name, values) -> headers.put(name, values.get(0)));
        // Java's client sets this one itself.
        headers.remove("Host");
        return new Request(request.method(), request.url(), headers, request.body(), true);
    }

    private AwsCredentialsIdentity credentials() {
        String id = channel.get(S3Plugin.ACCESS_KEY_ID);
        String secret = channel.get(S3Plugin.SECRET_ACCESS_KEY);
        return channel.find(S3Plugin.SESSION_TOKEN)
                .<AwsCredentialsIdentity>map(token -> AwsSessionCredentialsIdentity.create(id, secret, token))
                .orElseGet(() -> AwsCredentialsIdentity.create(id, secret));
    }

    private Optional<Duration> skewOf(Reply reply) {
        try {
            return reply.header("Date")
                    .map(date -> Duration.between(
                            clock.instant(),
                            ZonedDateTime.parse(date, DateTimeFormatter.RFC_1123_DATE_TIME)
                                    .toInstant()));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    private static InputStream open(Body body) {
        try {
            return body.source().open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
