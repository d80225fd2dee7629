package org.postrider.reports.ssrs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.PasswordAuthentication;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.ReportServer;
import org.postrider.model.text.Durations;
import org.postrider.model.text.Words;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.ReportException;

/** One request to a report server. Java's older HTTP client is the one that speaks NTLM. */
final class Download implements AutoCloseable {
    private static final int HEAD = 1 << 20;
    /** Windows refuses an address of more than 16 KB, which "Select All" soon reaches. */
    private static final int LONGEST_QUERY = 8_000;

    private static final String SPOKEN_LOGINS = "(?i)ntlm|basic";
    private static final Duration TO_CONNECT = Duration.ofSeconds(15);
    /** This is the server's own default for a report. */
    private static final Duration USUAL_SILENCE = Duration.ofMinutes(30);

    private final String name;
    private final ReportServer server;
    private final Duration timeout;
    private final HttpURLConnection http;
    private final Exchange exchange;
    private final byte[] form;
    private boolean isShutOut;

    /** Nothing is sent yet. The {@code timeout} is how long the server may be silent. */
    Download(String name, ReportServer server, String query, @Nullable Duration timeout, Cancellation cancellation)
            throws IOException {
        this.name = name;
        this.server = server;
        this.timeout = requireNonNullElse(timeout, USUAL_SILENCE);
        // The item's path has no name, so it stays in the address when the rest is posted as a form.
        String[] parts = query.split("&", query.length() > LONGEST_QUERY ? 2 : 1);
        form = parts.length == 1 ? new byte[0] : parts[1].getBytes(UTF_8);
        http = (HttpURLConnection)
                URI.create(server.url() + "?" + parts[0]).toURL().openConnection();
        http.setDoOutput(form.length > 0);
        http.setInstanceFollowRedirects(false);
        http.setConnectTimeout((int) TO_CONNECT.toMillis());
        http.setReadTimeout((int) Math.min(Integer.MAX_VALUE, this.timeout.toMillis()));
        http.setRequestProperty("Accept", "*/*");
        http.setAuthenticator(new Login(server));
        exchange = new Exchange(http, cancellation);
    }

    /** The server takes {@code User!Language} from this header, as it would from a browser. */
    void askIn(@Nullable Locale locale) {
        if (locale != null) {
            http.setRequestProperty("Accept-Language", locale.toLanguageTag());
        }
    }

    /** Only a failure to write is an {@link IOException}. */
    void copy(ServerFormat format, OutputStream out) throws ReportException, IOException {
        InputStream in = answer();
        byte[] part = read(in);
        String head = new String(part, ISO_8859_1);
        if (!format.fits(requireNonNullElse(http.getContentType(), ""), head)) {
            throw ReportException.permanent(
                    say("answered with something that is not the report as " + Words.label(format)
                            + ", such as a login page"
                            + ErrorPage.errors(head).map(it -> ": " + it).orElse("")),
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

    /** Sends the request, and returns the body of a good answer. */
    InputStream answer() throws ReportException {
        isShutOut = true;
        await(() -> {
            http.connect();
            return http;
        });
        isShutOut = false;
        int status = await(() -> {
            if (form.length > 0) {
                http.getOutputStream().write(form);
            }
            return http.getResponseCode();
        });
        if (status == HttpURLConnection.HTTP_OK) {
            return await(http::getInputStream);
        }
        if (status == HttpURLConnection.HTTP_UNAUTHORIZED) {
            isShutOut = true;
            throw ReportException.permanent(say(refusal()), null);
        }
        if (status / 100 == 3) {
            throw ReportException.permanent(
                    say(
                            "leads elsewhere, perhaps to a login page; give the address of its web service, which takes NTLM or Basic"),
                    null);
        }
        InputStream page = http.getErrorStream();
        Optional<String> errors = page == null ? Optional.empty() : ErrorPage.errors(new String(read(page), UTF_8));
        String message = say("answered " + status + errors.map(it -> ": " + it).orElse(""));
        throw errors.map(ErrorPage::mayPass).orElse(status >= 500 || status == 429)
                ? ReportException.temporary(message, null)
                : ReportException.permanent(message, null);
    }

    /**
     * Tells whether the server could not be reached or refused the login, so that any other request would fail alike.
     */
    boolean isShutOut() {
        return isShutOut;
    }

    String say(String what) {
        return "report server " + name + " at " + server.url() + " " + what;
    }

    @Override
    public void close() {
        exchange.close();
    }

    private String refusal() {
        List<String> offered = http.getHeaderFields().entrySet().stream()
                .filter(header -> "WWW-Authenticate".equalsIgnoreCase(header.getKey()))
                .flatMap(header -> header.getValue().stream())
                .map(challenge -> challenge.strip().replaceFirst("[\\s,].*", ""))
                .toList();
        return offered.isEmpty() || offered.stream().anyMatch(scheme -> scheme.matches(SPOKEN_LOGINS))
                ? "refused the login; check its user, as DOMAIN\\name, and its password"
                : "takes only " + Words.quote(String.join(", ", offered))
                        + " as a login; add RSWindowsNTLM to AuthenticationTypes in its RSReportServer.config";
    }

    private byte[] read(InputStream in) throws ReportException {
        return await(() -> in.readNBytes(HEAD));
    }

    private <T> T await(Callable<T> step) throws ReportException {
        try {
            return exchange.await(step);
        } catch (CancellationException e) {
            throw ReportException.temporary("the request to report server " + name + " was cancelled", e);
        } catch (SSLHandshakeException e) {
            throw ReportException.permanent(
                    say("has a certificate that is not trusted, or does not speak TLS: " + e.getMessage()), e);
        } catch (IOException e) {
            throw e instanceof SocketTimeoutException && !isShutOut
                    ? ReportException.permanent(
                            say("sent nothing for " + Durations.format(timeout) + ", the report's timeout"), e)
                    : ReportException.temporary(say("cannot be reached, or broke off: " + e.getMessage()), e);
        }
    }

    /** Answers only once, because Java would try a wrong password twenty times, which locks an account. */
    private static final class Login extends Authenticator {
        private final ReportServer server;
        private boolean hasAnswered;

        Login(ReportServer server) {
            this.server = server;
        }

        @Override
        protected @Nullable PasswordAuthentication getPasswordAuthentication() {
            if (hasAnswered
                    || server.user() == null
                    || server.password() == null
                    || getRequestorType() != RequestorType.SERVER
                    || !getRequestingScheme().matches(SPOKEN_LOGINS)) {
                return null;
            }
            hasAnswered = true;
            return new PasswordAuthentication(
                    server.user(), server.password().reveal().toCharArray());
        }
    }
}
