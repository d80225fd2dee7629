package org.postrider.reports.ssrs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** Answers as a report server is documented to, on loopback. It checks an NTLMv2 answer as a domain controller would. */
final class StandInServer implements AutoCloseable {
    static final String PASSWORD = "s3cr3t pass";
    private static final byte[] CHALLENGE = {1, 2, 3, 4, 5, 6, 7, 8};

    final List<String> queries = new CopyOnWriteArrayList<>();
    final AtomicInteger failedLogins = new AtomicInteger();
    volatile String scheme = "Basic";
    volatile HttpHandler answer;

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    StandInServer() throws IOException {
        server.createContext("/ReportServer", exchange -> {
            try (exchange) {
                handle(exchange);
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/ReportServer";
    }

    void answers(int status, String type, String body) {
        answer = exchange -> {
            exchange.getResponseHeaders().add("Content-Type", type);
            exchange.getResponseHeaders().add("Location", "/login");
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        };
    }

    private void handle(HttpExchange exchange) throws IOException {
        String header = exchange.getRequestHeaders().getFirst("Authorization");
        byte[] token = header == null ? null : Base64.getDecoder().decode(header.substring(header.indexOf(' ') + 1));
        String challenge = scheme.equals("Basic") ? "Basic realm=\"reports\"" : "NTLM";
        if (token != null && scheme.equals("NTLM") && token[8] == 1) {
            byte[] second = ByteBuffer.allocate(48)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put("NTLMSSP\0".getBytes(UTF_8))
                    .putInt(2)
                    .putLong(0)
                    .putInt(0x8201)
                    .put(CHALLENGE)
                    .array();
            challenge += " " + Base64.getEncoder().encodeToString(second);
        } else if (token != null
                && (scheme.equals("NTLM")
                        ? provesPassword(token)
                        : new String(token, UTF_8).equals("CORP\\reports:" + PASSWORD))) {
            queries.add(exchange.getRequestURI().getRawQuery());
            answer.handle(exchange);
            return;
        } else if (token != null) {
            failedLogins.incrementAndGet();
        }
        exchange.getResponseHeaders().add("WWW-Authenticate", challenge);
        exchange.sendResponseHeaders(401, 1);
        exchange.getResponseBody().write(' ');
    }

    private static boolean provesPassword(byte[] third) {
        ByteBuffer fields = ByteBuffer.wrap(third).order(ByteOrder.LITTLE_ENDIAN);
        int start = fields.getInt(24);
        byte[] key = hmac(
                digest("MD4", PASSWORD.getBytes(StandardCharsets.UTF_16LE)),
                "REPORTSCORP".getBytes(StandardCharsets.UTF_16LE));
        byte[] signed = ByteBuffer.allocate(fields.getShort(20) - 8)
                .put(CHALLENGE)
                .put(third, start + 16, fields.getShort(20) - 16)
                .array();
        return Arrays.equals(hmac(key, signed), Arrays.copyOfRange(third, start, start + 16));
    }

    private static byte[] digest(String algorithm, byte[] bytes) {
        try {
            return MessageDigest.getInstance(algorithm, new BouncyCastleProvider())
                    .digest(bytes);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static byte[] hmac(byte[] key, byte[] bytes) {
        try {
            Mac mac = Mac.getInstance("HmacMD5");
            mac.init(new SecretKeySpec(key, "HmacMD5"));
            return mac.doFinal(bytes);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
