package org.postrider.delivery.chat;

import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.postrider.delivery.api.FileNames;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Report;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/**
 * What a chat is told of a notification. It is plain text, which each service's form must keep so, and it is short
 * enough for all of them.
 *
 * @param footer what became of the files; empty if there is nothing to say
 * @param link the run's page in the console
 */
public record ChatMessage(String subject, String body, String footer, Optional<URI> link) {
    public static final Setting<String> SUBJECT = Setting.text("subject");
    public static final Setting<String> BODY = Setting.text("body");
    public static final Setting<String> NAME = Setting.text("name");
    public static final Setting<Boolean> INCLUDE_LINK =
            Setting.flag("includeLink").orElse(true);
    static final Setting<Boolean> INCLUDE_REPORT = Setting.flag("includeReport").orElse(true);
    static final List<Setting<?>> SETTINGS = List.of(SUBJECT, BODY, NAME, INCLUDE_LINK, INCLUDE_REPORT);

    static final String LINK_LABEL = "Open in Postrider";

    // Together these stay near the 4,000 characters that Slack advises (docs.slack.dev/reference/methods/
    // chat.postMessage), and within the 28 KB that a workflow can post (learn.microsoft.com/connectors/teams).
    private static final int LONGEST_SUBJECT = 250;
    private static final int LONGEST_BODY = 3_000;
    private static final int LONGEST_FOOTER = 500;
    private static final int MOST_LINES = 60;

    /** Rows that are younger when their run is due, as a snapshot's are for its followers, are as good as live. */
    private static final Duration AS_GOOD_AS_LIVE = Duration.ofMinutes(1);

    /** Returns a message that does not speak of files. */
    public static ChatMessage of(Notification notification) {
        Settings settings = notification.settings();
        String titles = notification.reports().stream().map(Report::title).collect(joining(" and "));
        String subject =
                settings.find(SUBJECT).filter(it -> !it.isBlank()).orElse(titles + ", " + time(notification.due()));
        String body = settings.find(BODY)
                .orElse("From the subscription \"" + notification.subscription() + "\" of "
                        + notification.owner().name() + ".");
        return new ChatMessage(
                cut(oneLine(subject), LONGEST_SUBJECT, "…"),
                fit(ages(notification) + body),
                "",
                notification.reports().get(0).url().filter(url -> settings.get(INCLUDE_LINK)));
    }

    /** Returns a message that names the files which it cannot carry, and says where they are. */
    public static ChatMessage withoutFiles(Notification notification) {
        ChatMessage message = of(notification);
        if (!notification.settings().get(INCLUDE_REPORT)) {
            return message;
        }
        String where = message.link().isPresent()
                ? "Follow the link for "
                : "Ask " + notification.owner().name() + " for ";
        return message.withFooter("This message cannot carry files. " + where
                + notification.files().stream()
                        .map(file -> fileName(notification, file))
                        .collect(joining(", ")) + ".");
    }

    public static String fileName(Notification notification, ReportFile file) {
        return FileNames.withExtension(file.baseName(NAME, notification.files()), file.extension(), file.extension());
    }

    ChatMessage withFooter(String text) {
        return new ChatMessage(subject, body, cut(oneLine(text), LONGEST_FOOTER, "…"), link);
    }

    /** Returns all that follows the subject. */
    String text() {
        return (body + "\n\n" + footer).strip();
    }

    /** This comes before the subscription's own text, which may well call the figures today's. */
    private static String ages(Notification notification) {
        ZonedDateTime due = notification.due();
        var notes = new StringBuilder();
        for (Report report : notification.reports()) {
            report.storedRows()
                    .filter(rows -> !rows.queriedAt().plus(AS_GOOD_AS_LIVE).isAfter(due.toInstant()))
                    .ifPresent(rows -> notes.append("Note: " + report.title() + " has data from a "
                            + rows.source().name().toLowerCase(Locale.ROOT) + " of "
                            + time(rows.queriedAt().atZone(due.getZone())) + ".\n"));
        }
        return notes.toString();
    }

    private static String time(ZonedDateTime time) {
        return DateTimeFormatter.ofPattern("d MMMM yyyy, HH:mm '('VV')'", Locale.ENGLISH)
                .format(time);
    }

    private static String fit(String body) {
        String text =
                body.replaceAll("\\R", "\n").replaceAll("[\\p{Cc}&&[^\n]]", " ").strip();
        int room = text.lines().limit(MOST_LINES).collect(joining("\n")).length();
        return cut(text, Math.min(room, LONGEST_BODY), "…\n(The rest is too long for a chat message.)");
    }

    private static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ").strip();
    }

    private static String cut(String text, int longest, String mark) {
        if (text.length() <= longest) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(longest)) ? longest - 1 : longest) + mark;
    }
}
