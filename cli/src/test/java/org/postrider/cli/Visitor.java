package org.postrider.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Somebody who asks a console over HTTP. They keep its cookies, and follow no redirect unless told to. */
final class Visitor {
    private static final HttpClient PLAIN =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final HttpClient client;
    private final String url;
    private final Map<String, String> headers;
    private final Map<String, String> cookies;

    record Answer(HttpResponse<byte[]> response) {
        int status() {
            return response.statusCode();
        }

        /** Null if there is none. */
        String header(String name) {
            return response.headers().firstValue(name).orElse(null);
        }

        String text() {
            return new String(response.body(), UTF_8);
        }

        JsonNode json() {
            return JsonMapper.shared().readTree(text());
        }

        Document html() {
            return Jsoup.parse(text());
        }

        Answer is(int status) {
            assertThat(status()).as("%s: %s", response.request(), text()).isEqualTo(status);
            return this;
        }

        /** The reason in a problem+json answer with this status. */
        String problem(int status) {
            assertThat(is(status).header("Content-Type")).isEqualTo("application/problem+json");
            return json().get("detail").asString();
        }
    }

    Visitor(String url) {
        this(url, PLAIN);
    }

    Visitor(String url, HttpClient client) {
        this(url, client, Map.of(), new LinkedHashMap<>());
    }

    private Visitor(String url, HttpClient client, Map<String, String> headers, Map<String, String> cookies) {
        this.url = url;
        this.client = client;
        this.headers = headers;
        this.cookies = cookies;
    }

    Visitor with(String header, String value) {
        Map<String, String> more = new LinkedHashMap<>(headers);
        more.put(header, value);
        return new Visitor(url, client, more, cookies);
    }

    Visitor withToken(String token) {
        return with("Authorization", "Bearer " + token);
    }

    Visitor withPassword(String name, String password) {
        return with(
                "Authorization",
                "Basic " + Base64.getEncoder().encodeToString((name + ":" + password).getBytes(UTF_8)));
    }

    Answer signIn(String name, String password) {
        return form("/sign-in", "csrf", csrf("/sign-in"), "name", name, "password", password);
    }

    Answer get(String path) {
        return send("GET", path, "");
    }

    /** JSON may be written with single quotes. */
    Answer post(String path, String json) {
        return send("POST", path, json.replace('\'', '"'));
    }

    Answer put(String path, String json) {
        return send("PUT", path, json.replace('\'', '"'));
    }

    /** Sends a form as one of the console's own pages would. */
    Answer submit(String path, String... namesAndValues) {
        return form(
                path,
                Stream.concat(Stream.of("csrf", csrf("/account")), Stream.of(namesAndValues))
                        .toArray(String[]::new));
    }

    /** Sends these fields and no other. */
    Answer form(String path, String... namesAndValues) {
        return with("Content-Type", "application/x-www-form-urlencoded")
                .send(
                        "POST",
                        path,
                        IntStream.range(0, namesAndValues.length / 2)
                                .mapToObj(i -> namesAndValues[2 * i] + "="
                                        + URLEncoder.encode(namesAndValues[2 * i + 1], UTF_8))
                                .collect(joining("&")));
    }

    /** The page that a redirect leads to. */
    Document follow(Answer redirect) {
        return ask(HttpRequest.newBuilder(
                        URI.create(url).resolve(redirect.is(303).header("Location"))))
                .is(200)
                .html();
    }

    Answer send(String method, String path, String body) {
        return send(method, path, body.getBytes(UTF_8));
    }

    Answer send(String method, String path, byte[] body) {
        return ask(HttpRequest.newBuilder(URI.create(url + path))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    Map<String, String> cookies() {
        return cookies;
    }

    private String csrf(String page) {
        return get(page).html().select("[name=csrf]").val();
    }

    private Answer ask(HttpRequest.Builder request) {
        headers.forEach(request::header);
        request.header(
                "Cookie", cookies.entrySet().stream().map(Object::toString).collect(joining("; ")));
        HttpResponse<byte[]> response = client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join();
        response.headers().allValues("Set-Cookie").stream()
                .map(cookie -> cookie.split("[=;]", 3))
                .forEach(parts -> cookies.compute(parts[0], (name, old) -> parts[1].isEmpty() ? null : parts[1]));
        return new Answer(response);
    }
}
