package org.postrider.delivery.mail;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.InternetAddress;
import java.io.IOException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;

/** Sends each notification as one mail, to those of its recipients who do not have it yet. */
final class MailChannel implements Channel {

    private final MailComposer composer;
    private final MailServer server;
    private final ConnectionLimit connections;

    MailChannel(Settings settings) {
        composer = new MailComposer(settings);
        server = new MailServer(settings);
        connections = new ConnectionLimit(
                settings.find(AbstractMailPlugin.MAX_CONNECTIONS).orElse(Integer.MAX_VALUE),
                settings.get(MailPlugin.TIMEOUT));
    }

    @Override
    public Set<String> alsoRenders(Settings delivery) {
        return composer.alsoRenders(delivery);
    }

    @Override
    public Destination destination(Settings delivery, List<ReportFile> files) {
        return composer.destination(delivery);
    }

    @Override
    public Outcome deliver(Notification notification) throws IOException {
        AttemptGuard guard = notification.guard();
        return composer.deliver(notification, (mail, recipients) -> {
            try {
                return new Submission(server, connections, mail, recipients, notification, guard).make();
            } catch (MailServer.UnusableException e) {
                return new Outcome.Failed("mail server " + server + ": " + e.getMessage());
            } catch (MessagingException | SocketException | SocketTimeoutException e) {
                return new Outcome.Retry("mail server " + server + ": " + server.explain(e));
            }
        });
    }

    @Override
    public Optional<String> probe() throws IOException {
        InternetAddress from = composer.from();
        try (var transaction = new Transaction(
                server, server.connect(AttemptGuard.NONE), from.getAddress(), List.of(), AttemptGuard.NONE)) {
            if (!transaction.replyToSender().isPositive()) {
                throw new IOException("it refused the sender " + from.getAddress() + ": "
                        + transaction.replyToSender().text() + "; check from, user and password");
            }
            return Optional.of(server + " takes mail from " + from.getAddress());
        } catch (MessagingException e) {
            throw new IOException(
                    "mail server " + server + ": " + server.explain(e) + "; check host, port and security", e);
        } catch (IOException e) {
            throw new IOException("mail server " + server + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        server.close();
    }
}
