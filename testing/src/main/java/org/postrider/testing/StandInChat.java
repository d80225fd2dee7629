package org.postrider.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the stand-ins for Teams and Slack share: a server on loopback that a test can trouble. */
public abstract class StandInChat implements TestService, AutoCloseable {
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Arrival> arrivals = new CopyOnWriteArrayList<>();
    private final List<String> messages = new CopyOnWriteArrayList<>();
    private final AtomicInteger throttles = new AtomicInteger();
    private final HttpServer server;
    private volatile Predicate<Effect> answers = effect -> true;

    /** An answer, with what the request has done. */
    record Answer(int status, String body, Optional<Effect> effect) {
        Answer(int status, String body) {
            this(status, body, Optional.empty());
        }
    }

    StandInChat() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    abstract Answer answer(HttpExchange request, byte[] body);

    /** Returns the body that goes with the status 429. */
    abstract String throttled();

    /** Returns the JSON of each message that readers see, the oldest first. */
    public final List<String> messages() {
        return List.copyOf(messages);
    }

    @Override
    public final List<Arrival> arrivals() {
        return List.copyOf(arrivals);
    }

    @Override
    public final void throttle(int requests) {
        throttles.set(requests);
    }

    @Override
    public final int throttlesLeft() {
        return throttles.get();
    }

    @Override
    public final void answerOnlyIf(Predicate<Effect> condition) {
        answers = condition;
    }

    @Override
    public final void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    final String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    final void show(JsonNode message) {
        messages.add(message.toString());
    }

    final void arrive(String name, byte[] content, String sender) {
        arrivals.add(new Arrival(name, content, "", sender, System.nanoTime()));
    }

    static JsonNode parse(String json) {
        try {
            return JsonMapper.shared().readTree(json);
        } catch (JacksonException notJson) {
            return JsonMapper.shared().missingNode();
        }
    }

    static boolean isPostOf(String mediaType, HttpExchange request) {
        return request.getRequestMethod().equals("POST")
                && String.valueOf(request.getRequestHeaders().getFirst("Content-Type"))
                        .startsWith(mediaType);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();

            Answer answer;
            if (throttles.getAndUpdate(left -> Math.max(left - 1, 0)) > 0) {
                exchange.getResponseHeaders().add("Retry-After", "1");
                answer = new Answer(429, throttled());
            } else {
                answer = answer(exchange, body);
            }
            if (answer.effect().map(answers::test).orElse(true)) {
                byte[] bytes = answer.body().getBytes(UTF_8);
                exchange.sendResponseHeaders(answer.status(), bytes.length == 0 ? -1 : bytes.length);
                exchange.getResponseBody().write(bytes);
            }
        }
    }
}
