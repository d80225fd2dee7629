package org.postrider.delivery.mail;

import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.util.StreamProvider;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSocketFactory;
import org.eclipse.angus.mail.util.MailStreamProvider;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.Authorities;
import org.postrider.delivery.api.IdleConnections;
import org.postrider.delivery.api.Settings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The configured server, and the connections that are kept open to it between mails. */
final class MailServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MailServer.class);

    static {
        // Otherwise Jakarta Mail searches every jar for it, several times for each mail.
        System.setProperty(StreamProvider.class.getName(), MailStreamProvider.class.getName());
    }

    private final Settings settings;
    private final String security;
    private final int port;
    private final IdleConnections<SmtpConnection> idle = new IdleConnections<>(SmtpConnection::drop);
    private final @Nullable AccessTokens tokens;
    private @Nullable Session session;

    /** Waiting will not get a connection: the login or the certificate is wrong. */
    static final class UnusableException extends IOException {
        UnusableException(String message, @Nullable Exception cause) {
            super(message, cause);
        }
    }

    MailServer(Settings settings) {
        this.settings = settings;
        tokens = settings.find(MailPlugin.TOKEN_URL).isPresent() ? new AccessTokens(settings) : null;
        security = settings.find(MailPlugin.SECURITY)
                .orElse(settings.find(MailPlugin.PORT).equals(Optional.of(465)) ? "tls" : "starttls");
        port = settings.find(MailPlugin.PORT).orElse(security.equals("tls") ? 465 : security.equals("none") ? 25 : 587);
    }

    synchronized Session session() throws UnusableException {
        if (session == null) {
            var properties = new Properties();
            for (String timeout : List.of("connectiontimeout", "timeout", "writetimeout")) {
                properties.put(
                        "mail.smtp." + timeout,
                        Long.toString(settings.get(MailPlugin.TIMEOUT).toMillis()));
            }
            properties.put("mail.smtp.quitwait", "false");
            properties.put("mail.smtp.ssl.enable", Boolean.toString(security.equals("tls")));
            properties.put("mail.smtp.starttls.enable", Boolean.toString(security.equals("starttls")));
            properties.put("mail.smtp.starttls.required", Boolean.toString(security.equals("starttls")));
            properties.put("mail.smtp.ssl.checkserveridentity", "true");
            properties.put("mail.smtp.socketFactory", new Sockets());
            properties.put("mail.smtp.socketFactory.fallback", "false");
            if (settings.find(Authorities.CA_FILE).isPresent()) {
                properties.put("mail.smtp.ssl.socketFactory", trusted());
            }
            if (tokens != null) {
                properties.put("mail.smtp.auth.mechanisms", "XOAUTH2");
            }
            session = Session.getInstance(properties);
        }
        return session;
    }

    Optional<SmtpConnection> takeIdle() {
        return idle.take();
    }

    void keep(SmtpConnection connection) {
        idle.keep(connection);
    }

    SmtpConnection connect() throws MessagingException, IOException {
        if (tokens == null) {
            return connect(settings.find(MailPlugin.PASSWORD).orElse(null));
        }
        Optional<String> kept = tokens.kept();
        if (kept.isPresent()) {
            try {
                return connect(kept.get());
            } catch (UnusableException e) {
                LOG.debug("The kept access token may have been revoked, so a new one is tried: {}", e.getMessage());
            }
        }
        return connect(tokens.fetch());
    }

    private SmtpConnection connect(@Nullable String secret) throws MessagingException, UnusableException {
        var connection = new SmtpConnection(session());
        try {
            connection.connect(
                    settings.get(MailPlugin.HOST),
                    port,
                    settings.find(MailPlugin.USER).orElse(null),
                    secret);
            return connection;
        } catch (MessagingException e) {
            // XOAUTH2 gives its refusal as a challenge, 334, and a server that lacks the mechanism none at all.
            if (e instanceof AuthenticationFailedException
                    && List.of(2, 3, 5).contains(connection.getLastReturnCode() / 100)) {
                throw new UnusableException(
                        "it refused the login: "
                                + String.valueOf(e.getMessage()).strip(),
                        e);
            }
            if (causes(e)
                    .anyMatch(cause ->
                            cause instanceof GeneralSecurityException || cause instanceof SSLPeerUnverifiedException)) {
                throw new UnusableException(
                        "its certificate is not trusted (" + explain(e)
                                + "); check host, or name its issuer with caFile",
                        e);
            }
            if (String.valueOf(e.getMessage()).startsWith("STARTTLS is required")) {
                throw new UnusableException(
                        "it does not offer STARTTLS; to send without encryption, set security: none", e);
            }
            throw e;
        }
    }

    /** The innermost cause, which is the one in plain words. */
    String explain(Exception e) {
        Throwable cause = causes(e).reduce(e, (outer, inner) -> inner);
        if (cause instanceof SocketTimeoutException) {
            return "no answer within the timeout of "
                    + settings.get(MailPlugin.TIMEOUT).toMillis() / 1000.0 + "s";
        }
        return cause instanceof UnknownHostException
                ? "the host is unknown"
                : String.valueOf(cause.getMessage()).strip();
    }

    @Override
    public void close() {
        idle.close();
    }

    @Override
    public String toString() {
        return settings.get(MailPlugin.HOST) + ":" + port;
    }

    private static Stream<Throwable> causes(Throwable e) {
        return Stream.iterate(e, Objects::nonNull, Throwable::getCause);
    }

    private SSLSocketFactory trusted() throws UnusableException {
        try {
            return Authorities.trustedBy(settings).getSocketFactory();
        } catch (IOException e) {
            throw new UnusableException(String.valueOf(e.getMessage()), e);
        }
    }
}
