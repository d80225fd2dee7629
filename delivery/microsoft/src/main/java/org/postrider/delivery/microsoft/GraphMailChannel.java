package org.postrider.delivery.microsoft;

import jakarta.mail.internet.InternetAddress;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.api.TakenOverException;
import org.postrider.delivery.mail.AbstractMailPlugin;
import org.postrider.delivery.mail.Mail;
import org.postrider.delivery.mail.MailComposer;

/** Sends each notification as one mail from a mailbox in Exchange Online. */
final class GraphMailChannel implements Channel {
    /** See graph/api/resources/message. */
    private static final int MOST_RECIPIENTS = 500;

    /** See graph/outlook-large-attachments. */
    private static final long LARGEST_ATTACHMENT = 150L * 1024 * 1024;

    /** An application may make four requests at once to a mailbox. See graph/throttling-limits. */
    private static final int MOST_AT_ONCE = 4;

    private final Graph graph;
    private final MailComposer composer;
    private final Optional<String> usualMailbox;
    private final Semaphore connections;

    GraphMailChannel(Settings settings, Clock clock) {
        graph = new Graph(settings, clock);
        composer = new MailComposer(settings);
        usualMailbox = settings.find(GraphMailPlugin.MAILBOX);
        connections =
                new Semaphore(settings.find(AbstractMailPlugin.MAX_CONNECTIONS).orElse(MOST_AT_ONCE), true);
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
        Calls calls = graph.calls(notification.guard());
        return composer.deliver(notification, (mail, recipients) -> {
            Optional<String> excess = excess(mail, recipients);
            return excess.isPresent() ? new Outcome.Failed(excess.get()) : send(notification, calls, mail, recipients);
        });
    }

    @Override
    public Optional<String> probe() throws IOException {
        String user = mailboxOf(composer.from());
        try {
            new Mailbox(graph.calls(AttemptGuard.NONE), user).drafts("<probe@postrider.invalid>");
        } catch (IOException e) {
            throw new IOException(explain(e, user), e);
        }
        return Optional.of("signed in, and read the drafts of " + user
                + "; only a mail can prove that the application may write and send them");
    }

    private Outcome send(Notification notification, Calls calls, Mail mail, List<String> recipients)
            throws IOException {
        String user = mailboxOf(mail.from());
        awaitConnection();
        try {
            return new DraftDelivery(notification, new Mailbox(calls, user), mail, recipients).deliver();
        } catch (TakenOverException e) {
            throw e;
        } catch (IOException e) {
            return Outcomes.of(e, explain(e, user));
        } finally {
            connections.release();
        }
    }

    private void awaitConnection() throws InterruptedIOException {
        try {
            connections.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for one of the channel's maxConnections");
        }
    }

    private String mailboxOf(InternetAddress sender) {
        return usualMailbox
                .filter(it ->
                        sender.getAddress().equalsIgnoreCase(composer.from().getAddress()))
                .orElse(sender.getAddress());
    }

    private static Optional<String> excess(Mail mail, List<String> recipients) {
        if (recipients.size() > MOST_RECIPIENTS) {
            return Optional.of("the mail has " + recipients.size() + " recipients, and Graph takes " + MOST_RECIPIENTS
                    + "; use a distribution list");
        }
        return mail.attachments().stream()
                .filter(it -> it.file().size() > LARGEST_ATTACHMENT)
                .findFirst()
                .map(it -> String.format(
                        Locale.ROOT,
                        "%s has %,d bytes, and Graph takes %,d; make the report smaller, or deliver it as a file",
                        it.name(),
                        it.file().size(),
                        LARGEST_ATTACHMENT));
    }

    private static String explain(IOException e, String user) {
        return "mailbox " + user + ": " + e.getMessage() + (e instanceof GraphException answer ? cure(answer) : "");
    }

    private static String cure(GraphException answer) {
        if (answer.status() == 413 || answer.code().equals("ErrorMessageSizeExceeded")) {
            return "; make the report smaller, deliver it as a file, or raise the mailbox's MaxSendSize";
        }
        if (answer.code().matches("(?i)(Error)?AccessDenied")) {
            return "; give the application the roles Mail.Send and Mail.ReadWrite for this mailbox";
        }
        return answer.status() == 404 && Outcomes.isFinal(answer)
                ? "; check from, or set mailbox to the mailbox's user principal name"
                : "";
    }
}
