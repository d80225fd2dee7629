package org.postrider.delivery.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.TestGuard;
import org.postrider.delivery.testkit.TestNotification;

class WebClientTest {
    private final WebClient web = new WebClient(Settings.empty(), Duration.ofSeconds(10), Clock.systemUTC());
    private final TestGuard guard = new TestNotification(Settings.empty()).guard();
    private HttpServer server;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/echo", exchange -> {
            byte[] body = exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.createContext("/endless", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[1 << 16]);
            }
        });
        server.createContext("/silent", exchange -> exchange.getRequestBody().readAllBytes());
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void aPartIsOnlyItsOwnBytesAndCommitsNothing() throws IOException {
        assertThat(web.send(post("/echo", text("abcdefgh").part(2, 3)), guard).text())
                .isEqualTo("cde");
        assertThat(guard.commits()).isZero();
    }

    @Test
    void aFileThatEndsEarlyIsNeverCommitted() {
        assertThatIOException()
                .isThrownBy(() -> web.commit(post("/echo", text("abc").part(0, 5)), guard))
                .withMessageContaining("ended 2 bytes early");
        assertThat(guard.commits()).isZero();
    }

    @Test
    void anEndlessReplyIsRefusedUnlessItIsIgnored() throws IOException {
        Request request = post("/endless", Body.NONE);

        assertThatIOException().isThrownBy(() -> web.send(request, guard)).withMessageEndingWith("longer than 8 MB");
        var ignoring = new Request("POST", request.url(), Map.of(), Body.NONE, false);
        assertThat(web.send(ignoring, guard).status()).isEqualTo(200);
    }

    @Test
    void silenceAfterACommitLeavesItInDoubtAndShowsOnlyTheOrigin() {
        var impatient = new WebClient(Settings.empty(), Duration.ofSeconds(1), Clock.systemUTC());

        assertThatIOException()
                .isThrownBy(() -> impatient.commit(post("/silent?token=1", text("a")), guard))
                .withMessage(origin() + ": no answer within the timeout");
        assertThat(guard.isInDoubt()).isTrue();
    }

    private Request post(String path, Body body) {
        return Request.of("POST", URI.create(origin() + path), body);
    }

    private String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private static Body text(String text) {
        return Body.of("text/plain", text.getBytes(UTF_8));
    }
}
