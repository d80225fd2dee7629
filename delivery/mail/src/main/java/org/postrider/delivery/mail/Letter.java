package org.postrider.delivery.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.MimePart;
import jakarta.mail.internet.MimeUtility;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/**
 * A notification as a MIME message.
 *
 * @param size on the wire, to within a few hundred bytes
 */
record Letter(MimeMessage message, long size) {
    private static final int HEADERS = 600;

    /**
     * Writes the letter.
     *
     * @param archive holds the attachments if they are to be zipped, and must stay open until the letter is sent
     */
    static Letter compose(Session session, InternetAddress from, Notification notification, Archive archive)
            throws MessagingException, IOException {
        Settings settings = notification.settings();
        List<Attachment> attachments = Attachment.of(notification);
        if (settings.get(MailPlugin.ZIP) && !attachments.isEmpty()) {
            String name = settings.find(MailPlugin.NAME)
                    .orElse(
                            notification.reports().size() == 1
                                    ? notification.reports().get(0).name()
                                    : notification.subscription());
            attachments =
                    List.of(archive.pack(attachments, name, notification.due().toLocalDateTime()));
        }
        var text = new MailText(notification);
        Optional<MailText.Html> html = text.html();
        MimeMessage message = addressed(session, from, notification, text.subject());
        if (attachments.isEmpty()) {
            write(text.plain(), html, message);
        } else {
            var body = new MimeBodyPart();
            write(text.plain(), html, body);
            var parts = new MimeMultipart(body);
            for (Attachment attachment : attachments) {
                parts.addBodyPart(attachment.part());
            }
            message.setContent(parts);
        }
        message.saveChanges();
        long words = (text.plain() + html.map(MailText.Html::text).orElse("")).getBytes(UTF_8).length;
        return new Letter(
                message,
                HEADERS
                        + base64(words)
                        + html.map(it -> it.images().size()).orElse(0L)
                        + attachments.stream()
                                .mapToLong(it -> base64(it.file().size()))
                                .sum());
    }

    private static MimeMessage addressed(
            Session session, InternetAddress from, Notification notification, String subject)
            throws MessagingException {
        // The same in every attempt, so that a mail system can drop the copy that a crash may cause.
        String id = "<" + notification.id()
                + from.getAddress().substring(from.getAddress().lastIndexOf('@')) + ">";
        var message = new MimeMessage(session) {
            @Override
            protected void updateMessageID() throws MessagingException {
                setHeader("Message-ID", id);
            }
        };
        Settings settings = notification.settings();
        message.setFrom(from);
        message.setRecipients(Message.RecipientType.TO, addresses(settings, MailPlugin.TO));
        message.setRecipients(Message.RecipientType.CC, addresses(settings, MailPlugin.CC));
        message.setReplyTo(addresses(settings, MailPlugin.REPLY_TO));
        message.setSubject(subject, "UTF-8");
        if (subject.contains("=?") || subject.matches(".*\\S{900}.*")) {
            message.setHeader("Subject", MimeUtility.fold("Subject: ".length(), encoded(subject)));
        }
        message.setHeader("Auto-Submitted", "auto-generated");
        String priority = settings.get(MailPlugin.PRIORITY);
        if (!priority.equals("normal")) {
            message.setHeader("Importance", priority);
            message.setHeader("X-Priority", priority.equals("high") ? "1" : "5");
        }
        return message;
    }

    /**
     * Encodes ASCII that the library would leave as it is, though a reader would decode it or a server could not fold
     * it.
     */
    private static String encoded(String subject) {
        return Pattern.compile(".{1,11}")
                .matcher(subject)
                .results()
                .map(piece -> "=?UTF-8?B?"
                        + Base64.getEncoder().encodeToString(piece.group().getBytes(UTF_8)) + "?=")
                .collect(joining(" "));
    }

    private static void write(String plain, Optional<MailText.Html> html, MimePart target) throws MessagingException {
        if (html.isEmpty()) {
            target.setText(plain, "UTF-8");
            return;
        }
        var first = new MimeBodyPart();
        first.setText(plain, "UTF-8");
        target.setContent(new MimeMultipart("alternative", first, withImages(html.get())));
    }

    private static MimeBodyPart withImages(MailText.Html html) throws MessagingException {
        var page = new MimeBodyPart();
        page.setText(html.text(), "UTF-8", "html");
        List<MimeBodyPart> images = html.images().parts();
        if (images.isEmpty()) {
            return page;
        }
        var related = new MimeMultipart("related; type=\"text/html\"", page);
        for (MimeBodyPart image : images) {
            related.addBodyPart(image);
        }
        var whole = new MimeBodyPart();
        whole.setContent(related);
        return whole;
    }

    private static InternetAddress[] addresses(Settings settings, Setting<List<String>> list) {
        return Addresses.parse(settings.get(list)).toArray(InternetAddress[]::new);
    }

    /** Each 57 bytes become a line of 76 and its end. */
    private static long base64(long bytes) {
        return (bytes + 56) / 57 * 78;
    }
}
