package org.postrider.console.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.net.URLEncoder;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts somebody's text into addresses. */
public final class Urls {
    private Urls() {}

    /** Encodes a segment of a path, or a value in a query. */
    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("*", "%2A");
    }

    /** Returns the request's own query, with one value replaced. */
    public static String queryWith(Context http, String key, Object value) {
        return Stream.concat(
                        Stream.of(Objects.requireNonNullElse(http.queryString(), "")
                                        .split("&", -1))
                                .filter(it -> !it.isEmpty() && !it.startsWith(key + "=")),
                        Stream.of(key + "=" + encode(value.toString())))
                .collect(Collectors.joining("&", "?", ""));
    }
}
