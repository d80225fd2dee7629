package org.postrider.delivery.mail;

import static java.util.Objects.requireNonNull;

import jakarta.mail.internet.InternetAddress;
import jakarta.mail.util.StreamProvider;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.angus.mail.util.MailStreamProvider;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.RecipientResult;
import org.postrider.delivery.api.Report;
import org.postrider.delivery.api.Settings;

/** Composes the mail for any channel that sends mail, and keeps its rules on senders and recipients. */
public final class MailComposer {

    private static final String NOT_ALLOWED = "not asked, since the channel's allowedDomains lacks this domain";

    static {
        // Otherwise Jakarta Mail searches every jar for it, several times for each mail.
        System.setProperty(StreamProvider.class.getName(), MailStreamProvider.class.getName());
    }

    private final Senders senders;
    private final long maxSize;
    private final Optional<List<String>> allowedDomains;

    /** Takes a mail to its server. */
    public interface Carrier {
        /**
         * Sends the mail, and notes each recipient's result.
         *
         * @param recipients those who are to get it now; there is at least one
         */
        Outcome send(Mail mail, List<String> recipients) throws IOException;
    }

    /** The settings must have passed {@link AbstractMailPlugin#checkChannel}. */
    public MailComposer(Settings channel) {
        senders = new Senders(channel);
        maxSize = channel.find(MailKeys.MAX_SIZE).orElse(Long.MAX_VALUE);
        allowedDomains = channel.find(MailKeys.ALLOWED_DOMAINS);
    }

    /** Returns the channel's own sender. */
    public InternetAddress from() {
        return senders.usual();
    }

    public Set<String> alsoRenders(Settings delivery) {
        boolean mayShowReports = MailText.showsReports(delivery)
                || Stream.of(MailKeys.INLINE, MailKeys.HTML_BODY, MailKeys.MARKDOWN_BODY)
                        .anyMatch(delivery::isPending);
        return mayShowReports ? Set.of(ShownReports.FORMAT) : Set.of();
    }

    public Destination destination(Settings delivery) {
        List<String> recipients = Addresses.recipients(delivery);
        return new Destination(Phrases.some(recipients, ", "), recipients);
    }

    /** Composes the mail, and has it sent to those who are still owed it and whom the channel allows. */
    public Outcome deliver(Notification notification, Carrier carrier) throws IOException {
        Map<Boolean, List<String>> owed = Addresses.recipients(notification.settings()).stream()
                .filter(notification::isOwed)
                .collect(Collectors.partitioningBy(this::isAllowed));
        List<String> allowed = requireNonNull(owed.get(true));
        List<String> refused = requireNonNull(owed.get(false));
        if (refused.isEmpty()) {
            return allowed.isEmpty()
                    ? new Outcome.Delivered("nobody is still owed this mail")
                    : send(notification, allowed, carrier);
        }
        refused.forEach(address -> notification.setResult(address, RecipientResult.REFUSED, NOT_ALLOWED));
        String refusal = "refused " + Phrases.some(refused, ", ") + ": " + NOT_ALLOWED;
        return allowed.isEmpty()
                ? new Outcome.Failed(refusal)
                : withRefusal(refusal, send(notification, allowed, carrier));
    }

    private Outcome send(Notification notification, List<String> recipients, Carrier carrier) throws IOException {
        try (var archive = new Archive()) {
            Mail mail = compose(notification, archive);
            return mail.size() > maxSize
                    ? new Outcome.Failed(Phrases.tooLarge(mail, maxSize, "the channel's maxSize is"))
                    : withDoubts(notification.settings(), carrier.send(mail, recipients));
        } catch (UnfitMailException e) {
            return new Outcome.Failed(String.valueOf(e.getMessage()));
        }
    }

    /** The archive holds the attachments if they are to be zipped, and must stay open until the mail is sent. */
    private Mail compose(Notification notification, Archive archive) throws IOException {
        Settings settings = notification.settings();
        InternetAddress from = senders.of(settings);
        var text = new MailText(notification);
        var images = new InlineImages(notification.id());
        Optional<String> html = text.html(images);
        return new Mail(
                "<" + notification.id()
                        + from.getAddress().substring(from.getAddress().lastIndexOf('@')) + ">",
                from,
                Addresses.parse(settings.get(MailKeys.TO)),
                Addresses.parse(settings.get(MailKeys.CC)),
                Addresses.parse(settings.get(MailKeys.BCC)),
                Addresses.parse(settings.get(MailKeys.REPLY_TO)),
                text.subject(),
                settings.get(MailKeys.PRIORITY),
                text.plain(),
                html,
                images.usedIn(html.orElse("")),
                attachments(notification, archive));
    }

    private static List<Attachment> attachments(Notification notification, Archive archive) throws IOException {
        List<Attachment> attachments = Attachment.of(notification);
        if (!notification.settings().get(MailKeys.ZIP) || attachments.isEmpty()) {
            return attachments;
        }
        List<Report> reports = notification.reports();
        String name = notification
                .settings()
                .find(MailKeys.NAME)
                .orElse(reports.size() == 1 ? reports.get(0).name() : notification.subscription());
        return List.of(archive.pack(attachments, name, notification.due().toLocalDateTime()));
    }

    /** A % or a ! before the @ asks a server to pass the mail on to another domain. */
    private boolean isAllowed(String address) {
        String domain = address.substring(address.lastIndexOf('@') + 1).toLowerCase(Locale.ROOT);
        return allowedDomains
                .map(allowed -> address.matches("[^%!@]+@[^@]+")
                        && allowed.stream()
                                .map(it -> it.strip().toLowerCase(Locale.ROOT).replaceFirst("^@", ""))
                                .anyMatch(it ->
                                        it.startsWith("*.") ? domain.endsWith(it.substring(1)) : domain.equals(it)))
                .orElse(true);
    }

    /** A mail that has gone out must not hide that somebody may have been left off it. */
    private static Outcome withDoubts(Settings delivery, Outcome outcome) {
        List<String> doubtful =
                Addresses.doubtful(delivery).stream().map(Phrases::quote).toList();
        if (doubtful.isEmpty()) {
            return outcome;
        }
        String message = outcome.message() + "; read as one person: " + Phrases.some(doubtful, ", ")
                + " (if that is right, put the name in double quotes, and if not, give each person an address)";
        if (outcome instanceof Outcome.Delivered) {
            return new Outcome.Delivered(message);
        }
        return outcome instanceof Outcome.Partial ? new Outcome.Partial(message) : outcome;
    }

    private static Outcome withRefusal(String refusal, Outcome ofOthers) {
        String message = refusal + "; " + ofOthers.message();
        if (ofOthers instanceof Outcome.Delivered || ofOthers instanceof Outcome.Partial) {
            return new Outcome.Partial(message);
        }
        if (ofOthers instanceof Outcome.Retry retry) {
            return new Outcome.Retry(message, retry.after());
        }
        return ofOthers instanceof Outcome.Failed ? new Outcome.Failed(message) : ofOthers;
    }
}
