package org.postrider.delivery.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;

/** Posts to one URL. A reply's body is never read: it may be endless, or repeat a secret. */
final class WebhookChannel implements Channel {
    private static final Set<Integer> WORTH_RETRYING = Set.of(408, 425, 429);

    private final Settings settings;
    private final Clock clock;
    private final URI url;
    private final String origin;
    private final HttpClient client;

    WebhookChannel(Settings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
        url = URI.create(settings.get(WebhookPlugin.ADDRESS));
        origin = url.getScheme() + "://" + url.getAuthority();
        client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(settings.get(WebhookPlugin.TIMEOUT))
                .build();
    }

    @Override
    public Destination destination(Settings delivery, List<ReportFile> files) {
        return new Destination(origin, List.of());
    }

    @Override
    public Outcome deliver(Notification notification) throws IOException {
        AttemptGuard guard = notification.guard();
        for (Post post : Post.of(notification)) {
            if (notification.userData().containsKey(post.key())) {
                continue;
            }
            HttpResponse<InputStream> reply = send(post, guard);
            int status = reply.statusCode();
            String message = origin + " answered " + status
                    + (status / 100 == 3 ? "; redirects are not followed, so correct the url" : "");
            if (status / 100 != 2) {
                return status / 100 == 5 || WORTH_RETRYING.contains(status)
                        ? new Outcome.Retry(
                                message,
                                reply.headers().firstValue("Retry-After").flatMap(this::delay))
                        : new Outcome.Failed(message);
            }
            notification.userData().put(post.key(), Integer.toString(status));
        }
        return new Outcome.Delivered(origin + " answered "
                + String.join(", ", new TreeSet<>(notification.userData().values())));
    }

    private HttpResponse<InputStream> send(Post post, AttemptGuard guard) throws IOException {
        long size = post.body().size();
        try (InputStream body = new CommittingBody(post.body().open(), size, guard)) {
            HttpRequest.Builder request = HttpRequest.newBuilder(url)
                    .timeout(settings.get(WebhookPlugin.TIMEOUT))
                    .header("User-Agent", "Postrider")
                    .header("Content-Type", post.body().mediaType())
                    .header("Idempotency-Key", post.key())
                    .POST(
                            size == 0
                                    ? HttpRequest.BodyPublishers.noBody()
                                    : HttpRequest.BodyPublishers.fromPublisher(
                                            HttpRequest.BodyPublishers.ofInputStream(() -> body), size));
            settings.find(WebhookPlugin.AUTHORIZATION).ifPresent(header -> request.header("Authorization", header));
            Optional.ofNullable(post.fileName())
                    .ifPresent(name -> request.header(
                            "Content-Disposition",
                            "attachment; filename*=UTF-8''"
                                    + URLEncoder.encode(name, UTF_8).replace("+", "%20")));
            Optional<String> secret = settings.find(WebhookPlugin.SECRET);
            if (secret.isPresent()) {
                request.header("Postrider-Signature", signature(secret.get(), post.body()));
            }
            if (size == 0) {
                guard.beginCommit();
            }
            HttpResponse<InputStream> reply = exchange(request.build(), guard);
            guard.endCommit();
            reply.body().close();
            return reply;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the request to " + origin + " was given up");
        } catch (IOException e) {
            if (e instanceof ConnectException || e instanceof HttpConnectTimeoutException) {
                guard.endCommit();
            }
            String why = e instanceof HttpTimeoutException
                    ? "no answer within the timeout"
                    : e instanceof ConnectException ? "no connection" : e.getMessage();
            throw new IOException(origin + ": " + why, e);
        }
    }

    /** Cancelling an exchange closes its connection. */
    @SuppressWarnings("try") // The watch is only held.
    private HttpResponse<InputStream> exchange(HttpRequest request, AttemptGuard guard)
            throws IOException, InterruptedException {
        Future<HttpResponse<InputStream>> reply = client.sendAsync(request, HttpResponse.BodyHandlers.ofInputStream());
        try (AttemptGuard.Watch watch = guard.closeIfGivenUp(() -> reply.cancel(true))) {
            return reply.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause
                    ? cause
                    : new IOException(requireNonNull(e.getCause()).getMessage(), e);
        } catch (CancellationException e) {
            throw new IOException("the request was given up", e);
        } catch (InterruptedException e) {
            reply.cancel(true);
            throw e;
        }
    }

    /** The time is signed too, so that the receiver can refuse a recorded request later on. */
    private String signature(String secret, Rendering body) throws IOException {
        long seconds = clock.instant().getEpochSecond();
        try (InputStream in = body.open()) {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), mac.getAlgorithm()));
            mac.update((seconds + ".").getBytes(UTF_8));
            for (byte[] bytes = in.readNBytes(1 << 16); bytes.length > 0; bytes = in.readNBytes(1 << 16)) {
                mac.update(bytes);
            }
            return "t=" + seconds + ",v1=" + HexFormat.of().formatHex(mac.doFinal());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java has HMAC-SHA256", e);
        }
    }

    /** Seconds or a date. Anything else leaves it to the channel's own period. */
    private Optional<Duration> delay(String header) {
        try {
            Duration delay = header.matches("\\d{1,9}")
                    ? Duration.ofSeconds(Long.parseLong(header))
                    : Duration.between(
                            clock.instant(),
                            ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME)
                                    .toInstant());
            return Optional.of(delay.isNegative() ? Duration.ZERO : delay);
        } catch (DateTimeParseException neither) {
            return Optional.empty();
        }
    }
}
