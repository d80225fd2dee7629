package org.postrider.reports.ssrs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.PasswordAuthentication;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.ReportServer;
import org.postrider.model.text.Durations;
import org.postrider.model.text.Words;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.ReportException;

/** One request to a report server. Java's older HTTP client is the one that speaks NTLM. */
final class Download {
    private static final int HEAD = 1 << 20;
    private static final Duration TO_CONNECT = Duration.ofSeconds(15);
    /** The server's own default for a report. */
    private static final Duration USUAL_TIMEOUT = Duration.ofMinutes(30);

    private static final Pattern ERROR =
            Pattern.compile("([^.>]{0,300}\\.?\\s*)\\(\\s*(rs[A-Z]\\w+)\\s*\\)|\\b(rs[A-Z]\\w+)");
    private static final Set<String> PASSING = Set.of(
            "rsReportServerDatabaseUnavailable",
            "rsServerBusy",
            "rsErrorOpeningConnection",
            "rsReportServerServiceUnavailable");

    private final String name;
    private final ReportServer server;
    private final Duration timeout;

    Download(String name, ReportServer server, @Nullable Duration timeout) {
        this.name = name;
        this.server = server;
        this.timeout = Objects.requireNonNullElse(timeout, USUAL_TIMEOUT);
    }

    /** Only a failure to write is an {@link IOException}. */
    void copy(String query, ServerFormat format, Cancellation cancellation, OutputStream out)
            throws ReportException, IOException {
        throwIfCancelled(cancellation);
        HttpURLConnection http = open(query);
        var ended = new CountDownLatch(1);
        Cancellation.Registration watch = cancellation.onCancel(() -> hangUp(http, ended));
        try (watch) {
            transfer(http, format, out);
        } catch (ReportException | RuntimeException e) {
            // The client is not made for two threads, and fails in any way when the other hangs up.
            throwIfCancelled(cancellation);
            throw e;
        } finally {
            ended.countDown();
            disconnect(http);
        }
        // A stream that was closed under its reader can look like one that has ended.
        throwIfCancelled(cancellation);
    }

    private void transfer(HttpURLConnection http, ServerFormat format, OutputStream out)
            throws ReportException, IOException {
        InputStream in = answer(http);
        byte[] part = read(in);
        String head = new String(part, StandardCharsets.ISO_8859_1);
        if (!format.fits(Objects.requireNonNullElse(http.getContentType(), ""), head)) {
            throw ReportException.permanent(
                    say("answered with something that is not the report as " + Words.label(format)
                            + ", such as a login page"
                            + error(head).map(it -> ": " + it).orElse("")),
                    null);
        }
        long size = 0;
        for (; part.length > 0; part = read(in)) {
            out.write(part);
            size += part.length;
        }
        if (size < http.getContentLengthLong()) {
            throw ReportException.temporary(say("broke off after " + Words.count(size, "byte")), null);
        }
    }

    /**
     * On a thread of its own, since hanging up waits for a read of the body that is under way. Again each second, since
     * it is lost on a connection that is still being made.
     */
    private void hangUp(HttpURLConnection http, CountDownLatch ended) {
        var thread = new Thread(
                () -> {
                    try {
                        do {
                            disconnect(http);
                        } while (!ended.await(1, TimeUnit.SECONDS));
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                    }
                },
                "hang-up");
        thread.setDaemon(true);
        thread.start();
    }

    /** Two threads at once would trip over each other. */
    private synchronized void disconnect(HttpURLConnection http) {
        http.disconnect();
    }

    private void throwIfCancelled(Cancellation cancellation) throws ReportException {
        if (cancellation.isCancelled()) {
            throw ReportException.temporary("the request to report server " + name + " was cancelled", null);
        }
    }

    void probe(String query) throws ReportException, IOException {
        HttpURLConnection http = open(query);
        try {
            answer(http).close();
        } finally {
            http.disconnect();
        }
    }

    private HttpURLConnection open(String query) throws IOException {
        var http = (HttpURLConnection)
                URI.create(server.url() + "?" + query).toURL().openConnection();
        http.setInstanceFollowRedirects(false);
        http.setConnectTimeout((int) TO_CONNECT.toMillis());
        http.setReadTimeout((int) Math.min(Integer.MAX_VALUE, timeout.toMillis()));
        http.setRequestProperty("Accept", "*/*");
        http.setAuthenticator(new Authenticator() {
            private boolean hasAnswered;

            /** Once only: Java would try a wrong password twenty times, which locks an account. */
            @Override
            protected @Nullable PasswordAuthentication getPasswordAuthentication() {
                if (hasAnswered
                        || server.user() == null
                        || server.password() == null
                        || getRequestorType() != RequestorType.SERVER
                        || !getRequestingScheme().matches("(?i)ntlm|basic")) {
                    return null;
                }
                hasAnswered = true;
                return new PasswordAuthentication(
                        server.user(), server.password().reveal().toCharArray());
            }
        });
        return http;
    }

    private InputStream answer(HttpURLConnection http) throws ReportException {
        try {
            int status = http.getResponseCode();
            if (status == HttpURLConnection.HTTP_OK) {
                return http.getInputStream();
            }
            if (status == HttpURLConnection.HTTP_UNAUTHORIZED) {
                throw ReportException.permanent(
                        say("refused the login; check its user, as DOMAIN\\name, and its password"), null);
            }
            if (status / 100 == 3) {
                throw ReportException.permanent(
                        say(
                                "leads elsewhere, perhaps to a login page; give the address of its web service, which takes NTLM or Basic"),
                        null);
            }
            InputStream page = http.getErrorStream();
            Optional<String> error = page == null ? Optional.empty() : error(new String(read(page), UTF_8));
            String message =
                    say("answered " + status + error.map(it -> ": " + it).orElse(""));
            boolean mayPass = error.isPresent()
                    ? PASSING.stream().anyMatch(error.get()::contains)
                    : status >= 500 || status == 429;
            throw mayPass ? ReportException.temporary(message, null) : ReportException.permanent(message, null);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private byte[] read(InputStream in) throws ReportException {
        try {
            return in.readNBytes(HEAD);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private ReportException failure(IOException e) {
        if (e instanceof SocketTimeoutException
                && String.valueOf(e.getMessage()).contains("Read")) {
            return ReportException.permanent(
                    say("sent nothing for " + Durations.format(timeout) + ", the report's timeout"), e);
        }
        return e instanceof SSLHandshakeException
                ? ReportException.permanent(
                        say("has a certificate that is not trusted, or does not speak TLS: " + e.getMessage()), e)
                : ReportException.temporary(say("cannot be reached, or broke off: " + e.getMessage()), e);
    }

    /** Each of the page's errors, with the sentence before its code. */
    private static Optional<String> error(String page) {
        String text = Words.cut(page, 50_000)
                .replaceAll("(?s)<(style|script).*?</\\1>", "")
                .replaceAll("</?a\\b[^>]*>", "")
                .replaceAll("<[^>]*>", ">")
                .replace("&#39;", "'")
                .replace("&quot;", "\"")
                .replaceAll("\\s+", " ");
        return Optional.of(ERROR.matcher(text)
                        .results()
                        .map(it -> it.group().strip())
                        .distinct()
                        .limit(3)
                        .collect(Collectors.joining(" ")))
                .filter(it -> !it.isEmpty());
    }

    private String say(String what) {
        return "report server " + name + " at " + server.url() + " " + what;
    }
}
