package org.postrider.delivery.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import org.postrider.delivery.api.Outcome;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A server's whole answer. */
public final class Reply {
    private final int status;
    private final HttpHeaders headers;
    private final byte[] body;
    private final Instant received;

    Reply(int status, HttpHeaders headers, byte[] body, Instant received) {
        this.status = status;
        this.headers = headers;
        this.body = body;
        this.received = received;
    }

    public int status() {
        return status;
    }

    public boolean isSuccess() {
        return status / 100 == 2;
    }

    public Optional<String> header(String name) {
        return headers.firstValue(name);
    }

    public String text() {
        return new String(body, UTF_8);
    }

    /** Returns a missing node if the body is not JSON, as a proxy's error page is not. */
    public JsonNode json() {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException anErrorPage) {
            return JsonMapper.shared().missingNode();
        }
    }

    /**
     * Reads Retry-After, in seconds or as a date (RFC 9110, section 10.2.3). A fraction of a second, which an edition
     * of Microsoft's graph/throttling shows, is rounded up. Anything else counts as none.
     */
    public Optional<Duration> retryAfter() {
        return header("Retry-After").flatMap(this::delay);
    }

    /**
     * Returns what a status other than 2xx means by HTTP's own rules: 429, and 503 with Retry-After, ask for a slower
     * pace; 408, 425 and 5xx may pass; the rest will not.
     */
    public Outcome refusal(String message) {
        if (status == 429 || (status == 503 && retryAfter().isPresent())) {
            return new Outcome.Throttled(message, retryAfter());
        }
        return status / 100 == 5 || status == 408 || status == 425
                ? new Outcome.Retry(message, retryAfter())
                : new Outcome.Failed(message);
    }

    private Optional<Duration> delay(String header) {
        try {
            Duration delay = header.matches("\\d{1,9}(\\.\\d+)?")
                    ? Duration.ofSeconds((long) Math.ceil(Double.parseDouble(header)))
                    : Duration.between(
                            received,
                            ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME)
                                    .toInstant());
            return Optional.of(delay.isNegative() ? Duration.ZERO : delay);
        } catch (DateTimeParseException neither) {
            return Optional.empty();
        }
    }
}
