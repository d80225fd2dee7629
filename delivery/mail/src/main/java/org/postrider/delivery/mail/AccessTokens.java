package org.postrider.delivery.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.Authorities;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Fetches OAuth 2 access tokens by the client credentials grant, and keeps each until shortly before it expires. */
final class AccessTokens {
    private static final Duration MARGIN = Duration.ofMinutes(1);
    private static final int LONGEST_REPLY = 64 * 1024;

    private final Settings settings;
    private final URI url;
    private @Nullable Token token;
    private @Nullable HttpClient client;

    private record Token(String text, long untilNanos) {}

    AccessTokens(Settings settings) {
        this.settings = settings;
        url = URI.create(settings.get(MailPlugin.TOKEN_URL));
    }

    /** The client's secret travels to this URL, so only this machine itself may be reached in the clear. */
    static boolean isFitForSecrets(String url) {
        try {
            var parsed = new URI(url);
            return parsed.getHost() != null
                    && url.matches("https://.*|http://(localhost|127\\.0\\.0\\.1|\\[::1])([:/].*)?");
        } catch (URISyntaxException e) {
            return false;
        }
    }

    synchronized Optional<String> kept() {
        return Optional.ofNullable(token)
                .filter(it -> System.nanoTime() - it.untilNanos() < 0)
                .map(Token::text);
    }

    /**
     * Asks for a new one.
     *
     * @throws MailServer.UnusableException if the client is refused
     */
    String fetch() throws IOException {
        long asked = System.nanoTime();
        HttpResponse<String> reply = post();
        JsonNode body = parse(reply.body());
        String text = body.path("access_token").asString("");
        int status = reply.statusCode();
        if (status != 200 || text.isEmpty()) {
            String message = url.getHost() + " gave no access token: it answered " + status + " " + reason(body);
            throw status / 100 == 5 || status == 408 || status == 429
                    ? new IOException(message.strip())
                    : new MailServer.UnusableException(
                            message.strip() + "; check tokenUrl, clientId, clientSecret and scope", null);
        }
        Duration life = Duration.ofSeconds(
                Math.min(body.path("expires_in").asLong(0), Duration.ofDays(1).toSeconds()));
        synchronized (this) {
            token = new Token(text, asked + life.minus(MARGIN).toNanos());
        }
        return text;
    }

    private HttpResponse<String> post() throws IOException {
        String form = "grant_type=client_credentials&client_id=" + encoded(MailPlugin.CLIENT_ID) + "&client_secret="
                + encoded(MailPlugin.CLIENT_SECRET) + "&scope=" + encoded(MailPlugin.SCOPE);
        var reply = client().sendAsync(
                        HttpRequest.newBuilder(url)
                                .header("Content-Type", "application/x-www-form-urlencoded")
                                .POST(HttpRequest.BodyPublishers.ofString(form))
                                .build(),
                        head -> head.headers()
                                                .firstValueAsLong("Content-Length")
                                                .orElse(0)
                                        > LONGEST_REPLY
                                ? HttpResponse.BodySubscribers.replacing("")
                                : HttpResponse.BodySubscribers.ofString(UTF_8));
        try {
            return reply.get(settings.get(MailPlugin.TIMEOUT).toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw new IOException(url.getHost() + " gave no access token: " + e.getCause(), e);
        } catch (TimeoutException e) {
            throw new IOException(url.getHost() + " gave no access token within the timeout", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for an access token");
        } finally {
            reply.cancel(true);
        }
    }

    private synchronized HttpClient client() throws IOException {
        if (client == null) {
            client = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .sslContext(Authorities.trustedBy(settings))
                    .build();
        }
        return client;
    }

    private String encoded(Setting<String> setting) {
        return URLEncoder.encode(settings.get(setting), UTF_8);
    }

    /** Some providers repeat what they were sent. */
    private String reason(JsonNode body) {
        return (body.path("error").asString("") + " "
                        + body.path("error_description").asString(""))
                .replace(settings.get(MailPlugin.CLIENT_SECRET), "***")
                .lines()
                .findFirst()
                .orElse("");
    }

    private static JsonNode parse(String body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException anErrorPage) {
            return JsonMapper.shared().missingNode();
        }
    }
}
