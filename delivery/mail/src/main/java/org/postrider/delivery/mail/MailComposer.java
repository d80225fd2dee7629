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
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.angus.mail.util.MailStreamProvider;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.RecipientResult;
import org.postrider.delivery.api.Report;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/** Holds what all channels that send mail share: their keys, the rules on senders and recipients, and the mail itself. */
public final class MailComposer {
    /** A plugin adds the keys of its own way to these. */
    public static final List<Setting<?>> CHANNEL_SETTINGS =
            List.of(MailKeys.FROM, MailKeys.ALLOWED_SENDERS, MailKeys.ALLOWED_DOMAINS, MailKeys.MAX_SIZE);

    public static final List<Setting<?>> DELIVERY_SETTINGS = List.of(
            MailKeys.TO,
            MailKeys.CC,
            MailKeys.BCC,
            MailKeys.REPLY_TO,
            MailKeys.SENDER,
            MailKeys.SUBJECT,
            MailKeys.BODY,
            MailKeys.HTML_BODY,
            MailKeys.MARKDOWN_BODY,
            MailKeys.NAME,
            MailKeys.EXTENSION,
            MailKeys.PRIORITY,
            MailKeys.INCLUDE_REPORT,
            MailKeys.INCLUDE_LINK,
            MailKeys.INLINE,
            MailKeys.ZIP);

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

    /** The settings must have passed {@link #checkChannel}. */
    public MailComposer(Settings channel) {
        senders = new Senders(channel);
        maxSize = channel.find(MailKeys.MAX_SIZE).orElse(Long.MAX_VALUE);
        allowedDomains = channel.find(MailKeys.ALLOWED_DOMAINS);
    }

    public static List<Mistake> checkChannel(Settings channel) {
        return Senders.checkChannel(channel);
    }

    public static List<Mistake> checkDelivery(Settings delivery) {
        return Stream.of(checkRecipients(delivery), Senders.checkDelivery(delivery), RichBody.check(delivery))
                .flatMap(List::stream)
                .toList();
    }

    public static List<Mistake> checkInContext(
            Settings delivery, List<String> reports, Supplier<Optional<Settings>> channel) {
        return Stream.of(Senders.checkAllowed(delivery, channel), RichBody.checkPlaces(delivery, reports))
                .flatMap(List::stream)
                .toList();
    }

    /** Returns the addresses that a channel may send from, its own among them. */
    public static List<String> senders(Settings channel) {
        return new Senders(channel).allowed();
    }

    /** Returns a delivery's settings, changed so that the mail goes to one address and says whom it was meant for. */
    public static Settings divertTo(String address, Settings delivery) {
        return delivery.with(MailKeys.MEANT_FOR, Addresses.recipients(delivery))
                .with(MailKeys.TO, List.of(address))
                .with(MailKeys.CC, List.of())
                .with(MailKeys.BCC, List.of());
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

    private static List<Mistake> checkRecipients(Settings delivery) {
        List<Mistake> mistakes = Stream.of(MailKeys.TO, MailKeys.CC, MailKeys.BCC, MailKeys.REPLY_TO)
                .flatMap(list -> Addresses.check(list, delivery.get(list)).stream())
                .toList();
        if (!mistakes.isEmpty()) {
            return mistakes;
        }
        int recipients = Addresses.recipients(delivery).size();
        if (recipients == 0 && Stream.of(MailKeys.TO, MailKeys.CC, MailKeys.BCC).noneMatch(delivery::isPending)) {
            return List.of(new Mistake(MailKeys.TO, "the mail has no recipient; give it to, cc or bcc"));
        }
        return recipients > Addresses.MOST
                ? List.of(new Mistake(
                        MailKeys.TO, "the mail has " + recipients + " recipients; the most is " + Addresses.MOST))
                : List.of();
    }
}
