package org.postrider.delivery.http;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Authorities;
import org.postrider.delivery.api.Settings;

/**
 * A channel's way to its servers. It trusts the channel's {@code caFile}, goes by Java's proxy settings, and follows no
 * redirect. Its messages name only a URL's origin. Any number of threads can share it.
 */
public final class WebClient {
    private final Settings channel;
    private final Duration timeout;
    private final Clock clock;
    private @Nullable HttpClient client;

    /** The timeout is how long an upload may stand still, and how long the whole reply may take after it. */
    public WebClient(Settings channel, Duration timeout, Clock clock) {
        this.channel = channel;
        this.timeout = timeout;
        this.clock = clock;
    }

    /** Makes a request that shows nothing to readers. It returns whatever status comes. */
    public Reply send(Request request, AttemptGuard guard) throws IOException {
        return exchange(request, guard, AttemptGuard.NONE);
    }

    /** Makes a request that cannot be taken back. If its answer is lost, the guard is left knowing that. */
    public Reply commit(Request request, AttemptGuard guard) throws IOException {
        return exchange(request, guard, guard);
    }

    /**
     * Connects to a URL's server and checks its certificate. It makes no request, since a receiver may act on any.
     *
     * @return what that has proved
     */
    public String tryConnection(URI url) throws IOException {
        return Route.to(url).tryWithoutRequest(client().sslContext().getSocketFactory(), timeout);
    }

    private Reply exchange(Request request, AttemptGuard guard, AttemptGuard commit) throws IOException {
        Route route = Route.to(request.url());
        HttpClient http = client();
        HttpResponse<byte[]> reply;
        try (var body = new OutgoingBody(request.body(), commit)) {
            HttpRequest built = build(request, body);
            if (request.body().size() == 0) {
                commit.beginCommit();
            }
            reply = await(http.sendAsync(built, head -> new IncomingBody(request.readsReply())), body, guard);
            commit.endCommit();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the request to " + route + " was given up");
        } catch (IOException e) {
            if (Route.isBeforeRequest(e)) {
                commit.endCommit();
            }
            throw route.failure(e);
        }
        if (route.isProxysRefusal(reply.statusCode())) {
            throw route.refusalByProxy(reply.statusCode());
        }
        return new Reply(reply.statusCode(), reply.headers(), reply.body(), clock.instant());
    }

    private static HttpRequest build(Request request, InputStream body) {
        long size = request.body().size();
        HttpRequest.Builder built = HttpRequest.newBuilder(request.url())
                .header("User-Agent", "Postrider")
                .method(
                        request.method(),
                        size == 0
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.fromPublisher(
                                        HttpRequest.BodyPublishers.ofInputStream(() -> body), size));
        if (!request.body().mediaType().isEmpty()) {
            built.header("Content-Type", request.body().mediaType());
        }
        request.headers().forEach((name, value) -> {
            // Java's own refusal would repeat the value, which can be a token.
            if (!value.matches("[ -~]*")) {
                throw new IllegalArgumentException("the header " + name + " is not one line of ASCII");
            }
            built.setHeader(name, value);
        });
        return built.build();
    }

    /** Cancelling an exchange closes its connection. */
    @SuppressWarnings("try") // The watch is only held.
    private <T> T await(Future<T> reply, OutgoingBody body, AttemptGuard guard)
            throws IOException, InterruptedException {
        try (AttemptGuard.Watch watch = guard.closeIfGivenUp(() -> reply.cancel(true))) {
            while (true) {
                try {
                    return reply.get(timeout.minus(body.stillFor()).toNanos(), TimeUnit.NANOSECONDS);
                } catch (TimeoutException e) {
                    if (body.stillFor().compareTo(timeout) >= 0) {
                        throw new HttpTimeoutException("no answer within the timeout");
                    }
                }
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause
                    ? cause
                    : new IOException(requireNonNull(e.getCause()).getMessage(), e);
        } catch (CancellationException e) {
            throw new IOException("the request was given up", e);
        } finally {
            reply.cancel(true);
        }
    }

    /** Setting up TLS is slow and can fail, so it waits for the first request. */
    private synchronized HttpClient client() throws IOException {
        if (client == null) {
            HttpClient.Builder builder = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    // Ending first, this timeout shows that nothing was sent.
                    .connectTimeout(timeout.minus(timeout.dividedBy(10)));
            if (channel.find(Authorities.CA_FILE).isPresent()) {
                builder.sslContext(Authorities.trustedBy(channel));
            }
            client = builder.build();
        }
        return client;
    }
}
