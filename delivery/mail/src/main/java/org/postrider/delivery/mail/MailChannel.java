package org.postrider.delivery.mail;

import static java.util.stream.Collectors.joining;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.InternetAddress;
import java.io.IOException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.RecipientResult;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;

/** Sends each notification as one mail, to those of its recipients who do not have it yet. */
final class MailChannel implements Channel {
    private static final int MOST_NAMED = 5;
    private static final Reply NOT_ALLOWED =
            new Reply(550, "not asked, since the channel's allowedDomains lacks this domain");

    private final MailServer server;
    private final InternetAddress from;
    private final long maxSize;
    private final Optional<List<String>> allowedDomains;

    MailChannel(Settings settings) {
        server = new MailServer(settings);
        from = Addresses.parse(List.of(settings.get(MailPlugin.FROM))).get(0);
        maxSize = settings.find(MailPlugin.MAX_SIZE).orElse(Long.MAX_VALUE);
        allowedDomains = settings.find(MailPlugin.ALLOWED_DOMAINS);
    }

    @Override
    public Set<String> alsoRenders(Settings delivery) {
        return delivery.get(MailPlugin.INLINE) || delivery.isPending(MailPlugin.INLINE)
                ? Set.of(MailText.INLINE_FORMAT)
                : Set.of();
    }

    @Override
    public Destination destination(Settings delivery, List<ReportFile> files) {
        List<String> recipients = Addresses.recipients(delivery);
        return new Destination(some(recipients, ", "), recipients);
    }

    @Override
    public Outcome deliver(Notification notification) throws IOException {
        AttemptGuard guard = notification.guard();
        List<String> owed = Addresses.recipients(notification.settings()).stream()
                .filter(notification::isOwed)
                .toList();
        if (owed.isEmpty()) {
            return new Outcome.Delivered("nobody is still owed this mail");
        }
        if (!notification.settings().get(MailPlugin.INCLUDE_REPORT) && new MailText(notification).isTooLargeToShow()) {
            return new Outcome.Failed("the report is too large to show in a mail, at over "
                    + bytes(MailText.LARGEST_INLINE) + ", or " + bytes(MailText.LARGEST_WITH_IMAGES)
                    + " with its images; attach it, with includeReport: true");
        }
        try (var archive = new Archive()) {
            Letter letter = Letter.compose(server.session(), from, notification, archive);
            return letter.size() > maxSize
                    ? tooLarge(letter, maxSize, "the channel's maxSize is")
                    : send(letter, owed, notification, guard);
        } catch (MailServer.UnusableException e) {
            return new Outcome.Failed("mail server " + server + ": " + e.getMessage());
        } catch (MessagingException | SocketException | SocketTimeoutException e) {
            return new Outcome.Retry("mail server " + server + ": " + server.explain(e));
        }
    }

    @Override
    public Optional<String> probe() throws IOException {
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

    private Outcome send(Letter letter, List<String> owed, Notification notification, AttemptGuard guard)
            throws MessagingException, IOException {
        Map<String, Reply> replies = new LinkedHashMap<>();
        owed.stream().filter(address -> !isAllowed(address)).forEach(address -> replies.put(address, NOT_ALLOWED));
        replies.forEach((address, reply) -> notification.setResult(address, reply.result(), reply.text()));
        Supplier<List<String>> unanswered =
                () -> owed.stream().filter(it -> !replies.containsKey(it)).toList();
        for (List<String> left = unanswered.get(); !left.isEmpty(); left = unanswered.get()) {
            if (!replies.isEmpty()) {
                notification.checkpoint();
            }
            try (Transaction transaction = begin(left, guard)) {
                long limit = transaction.sizeLimit();
                if (limit > 0 && letter.size() > limit) {
                    return tooLarge(letter, limit, server + " takes");
                }
                Map<String, Reply> round = transaction.send(letter);
                round.forEach((address, reply) -> notification.setResult(address, reply.result(), reply.text()));
                replies.putAll(round);
            }
        }
        return outcome(replies, letter);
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

    /** A kept connection may have died meanwhile. Nothing has been sent yet, so a new one can safely step in. */
    private Transaction begin(List<String> recipients, AttemptGuard guard) throws MessagingException, IOException {
        for (Optional<SmtpConnection> kept = server.takeIdle(); kept.isPresent(); kept = server.takeIdle()) {
            try {
                var transaction = new Transaction(server, kept.get(), from.getAddress(), recipients, guard);
                if (transaction.replyToSender().isPositive()) {
                    return transaction;
                }
                transaction.close();
            } catch (MessagingException died) {
                break;
            }
        }
        return new Transaction(server, server.connect(guard), from.getAddress(), recipients, guard);
    }

    private Outcome outcome(Map<String, Reply> replies, Letter letter) {
        Map<Reply, List<String>> byReply = new LinkedHashMap<>();
        replies.forEach((address, reply) ->
                byReply.computeIfAbsent(reply, it -> new ArrayList<>()).add(address));
        List<String> troubles = byReply.entrySet().stream()
                .filter(group -> !group.getKey().isPositive())
                .map(group -> (group.getKey().isPermanent() ? "refused " : "deferred ") + some(group.getValue(), ", ")
                        + ": " + group.getKey().text()
                        + (group.getKey().code() == 552 ? " (the mail has " + bytes(letter.size()) + ")" : ""))
                .toList();
        if (troubles.isEmpty()) {
            return new Outcome.Delivered(server + " accepted it: "
                    + byReply.keySet().iterator().next().text());
        }
        String message = server + " " + some(troubles, "; ");
        if (byReply.keySet().stream().anyMatch(reply -> reply.result() == RecipientResult.DEFERRED)) {
            return new Outcome.Retry(message);
        }
        return byReply.keySet().stream().anyMatch(Reply::isPositive)
                ? new Outcome.Partial(message)
                : new Outcome.Failed(message);
    }

    private static Outcome tooLarge(Letter letter, long limit, String whose) {
        return new Outcome.Failed("encoded, the mail has " + bytes(letter.size()) + ", and " + whose + " "
                + bytes(limit) + "; make the report smaller, or deliver it as a file");
    }

    private static String bytes(long number) {
        return String.format(Locale.ROOT, "%,d bytes", number);
    }

    private static String some(List<String> items, String separator) {
        int more = items.size() - MOST_NAMED;
        return items.stream().limit(MOST_NAMED).collect(joining(separator))
                + (more > 0 ? " and " + more + " more" : "");
    }
}
