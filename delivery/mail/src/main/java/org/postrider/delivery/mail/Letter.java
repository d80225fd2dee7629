package org.postrider.delivery.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import jakarta.activation.DataHandler;
import jakarta.activation.DataSource;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.ContentType;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.ParameterList;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.postrider.delivery.api.FileNames;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.api.Report;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/**
 * A notification as a MIME message, whose attachments are read only while it is sent.
 *
 * @param size on the wire, to within a few hundred bytes
 */
record Letter(MimeMessage message, long size) {
    private static final DateTimeFormatter DUE = DateTimeFormatter.ofPattern("d MMMM yyyy, HH:mm", Locale.ENGLISH);
    private static final int HEADERS = 600;

    static Letter compose(Session session, InternetAddress from, Notification notification)
            throws MessagingException, IOException {
        Settings settings = notification.settings();
        String body = body(notification);
        long size = HEADERS + base64(body.getBytes(UTF_8).length);
        var parts = new MimeMultipart();
        var text = new MimeBodyPart();
        text.setText(body, "UTF-8");
        parts.addBodyPart(text);
        for (Report report : settings.get(MailPlugin.INCLUDE_REPORT) ? notification.reports() : List.<Report>of()) {
            Rendering file = report.render(notification.format());
            parts.addBodyPart(attachment(
                    FileNames.withExtension(settings.find(MailPlugin.NAME).orElse(report.name()), file.extension()),
                    file));
            size += base64(file.size());
        }

        // The same in every attempt, so that a mail system can drop the copy that a crash may cause.
        String id = "<" + notification.id()
                + from.getAddress().substring(from.getAddress().lastIndexOf('@')) + ">";
        var message = new MimeMessage(session) {
            @Override
            protected void updateMessageID() throws MessagingException {
                setHeader("Message-ID", id);
            }
        };
        message.setFrom(from);
        message.setRecipients(Message.RecipientType.TO, addresses(settings, MailPlugin.TO));
        message.setRecipients(Message.RecipientType.CC, addresses(settings, MailPlugin.CC));
        message.setReplyTo(addresses(settings, MailPlugin.REPLY_TO));
        String subject =
                settings.find(MailPlugin.SUBJECT).orElse(titles(notification) + ", " + DUE.format(notification.due()));
        message.setSubject(subject.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " "), "UTF-8");
        message.setHeader("Auto-Submitted", "auto-generated");
        String priority = settings.get(MailPlugin.PRIORITY);
        if (!priority.equals("normal")) {
            message.setHeader("Importance", priority);
            message.setHeader("X-Priority", priority.equals("high") ? "1" : "5");
        }
        if (parts.getCount() == 1) {
            message.setText(body, "UTF-8");
        } else {
            message.setContent(parts);
        }
        message.saveChanges();
        return new Letter(message, size);
    }

    private static String body(Notification notification) {
        Settings settings = notification.settings();
        String verb = notification.reports().size() == 1 ? " is " : " are ";
        String usual = titles(notification) + " for " + DUE.format(notification.due()) + " ("
                + notification.due().getZone() + ")"
                + verb + (settings.get(MailPlugin.INCLUDE_REPORT) ? "attached" : "ready") + ".\n\n"
                + "You get this mail through the subscription \"" + notification.subscription()
                + "\". To change or stop it, ask "
                + notification.owner().email().orElse(notification.owner().name()) + ".";
        String links = notification.reports().stream()
                .filter(report -> settings.get(MailPlugin.INCLUDE_LINK))
                .flatMap(report -> report.url().map(url -> "\n" + report.title() + ": " + url + "\n").stream())
                .collect(joining());
        List<String> meantFor = settings.get(MailPlugin.MEANT_FOR);
        String notice = meantFor.isEmpty()
                ? ""
                : "[This copy went to you alone. The mail itself is for " + String.join(", ", meantFor) + ".]\n\n";
        return notice + settings.find(MailPlugin.BODY).orElse(usual).stripTrailing() + "\n" + links;
    }

    private static String titles(Notification notification) {
        return notification.reports().stream().map(Report::title).collect(joining(" and "));
    }

    private static InternetAddress[] addresses(Settings settings, Setting<List<String>> list) {
        return Addresses.parse(settings.get(list)).toArray(InternetAddress[]::new);
    }

    /** The headers are set by hand, since {@code setFileName} would use the JVM's default encoding. */
    private static MimeBodyPart attachment(String name, Rendering file) throws MessagingException {
        var part = new MimeBodyPart();
        part.setDataHandler(new DataHandler(new Content(name, file)));
        var disposition = new ParameterList();
        disposition.set("filename", name, "UTF-8");
        part.setHeader(
                "Content-Disposition", "attachment" + disposition.toString("Content-Disposition: attachment".length()));
        part.setHeader("Content-Type", new ContentType(file.mediaType()).toString());
        // Any other encoding lets servers change line ends.
        part.setHeader("Content-Transfer-Encoding", "base64");
        return part;
    }

    /** Each 57 bytes become a line of 76 and its end. */
    private static long base64(long bytes) {
        return (bytes + 56) / 57 * 78;
    }

    private record Content(String name, Rendering file) implements DataSource {
        @Override
        public InputStream getInputStream() throws IOException {
            return file.open();
        }

        @Override
        public OutputStream getOutputStream() throws IOException {
            throw new IOException("a report cannot be changed");
        }

        @Override
        public String getContentType() {
            return file.mediaType();
        }

        @Override
        public String getName() {
            return name;
        }
    }
}
