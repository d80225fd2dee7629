package org.postrider.delivery.chat;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Edition;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.http.RefusedException;
import org.postrider.delivery.http.Reply;
import tools.jackson.databind.JsonNode;

/** Posts one message with all of a notification's files, as a bot. Nothing shows until every file is uploaded. */
final class SlackChannel implements Channel {
    // These two are Postrider's limits, after those for people who add files by hand. Slack's API states none.
    private static final long LARGEST_FILE = 1L << 30;
    private static final int MOST_FILES = 10;

    private static final List<String> SCOPES = List.of("chat:write", "files:write");

    /** This key of the user data holds a file's id while its message may or may not have been posted. */
    private static final String IN_DOUBT = "file";

    private final SlackApi slack;
    private final String channelId;

    private record Upload(String name, Rendering content) {}

    SlackChannel(Settings channel) {
        slack = new SlackApi(channel);
        channelId = channel.get(SlackPlugin.CHANNEL_ID);
    }

    @Override
    public Destination destination(Settings delivery, List<ReportFile> files) {
        return new Destination("Slack channel " + channelId, List.of());
    }

    @Override
    public Outcome deliver(Notification notification) throws IOException {
        try {
            Outcome outcome = wasPosted(notification)
                    ? new Outcome.Delivered("Slack has the message of an earlier attempt, so it was not posted again")
                    : post(notification);
            notification.userData().remove(IN_DOUBT);
            return outcome;
        } catch (RefusedException e) {
            return e.outcome();
        }
    }

    @Override
    public Optional<String> probe() throws IOException {
        Reply reply = slack.call("auth.test", Map.of(), AttemptGuard.NONE);
        List<String> granted = reply.header("X-OAuth-Scopes")
                .map(it -> List.of(it.split(" *, *")))
                .orElse(SCOPES);
        List<String> missing =
                SCOPES.stream().filter(scope -> !granted.contains(scope)).toList();
        if (!missing.isEmpty()) {
            throw new IOException("the app lacks " + String.join(" and ", missing)
                    + "; add that to its Bot Token Scopes, and install it again");
        }
        JsonNode bot = reply.json();
        return Optional.of("signed in to " + bot.path("team").asString("Slack") + " as "
                + bot.path("user").asString("a bot") + "; only a real message can show that the app is in channel "
                + channelId);
    }

    private boolean wasPosted(Notification notification) throws IOException {
        String file = notification.userData().get(IN_DOUBT);
        return file != null && slack.isShared(file, channelId, notification.guard());
    }

    private Outcome post(Notification notification) throws IOException {
        var edition = new Edition(notification, 0);
        List<Upload> uploads = new ArrayList<>();
        List<String> empty = new ArrayList<>();
        if (notification.settings().get(ChatMessage.INCLUDE_REPORT)) {
            for (ReportFile file : notification.files()) {
                var upload = new Upload(ChatMessage.fileName(notification, file), notification.render(file));
                if (upload.content().size() > LARGEST_FILE) {
                    return new Outcome.Failed(upload.name() + " is larger than 1 GB, the most that Postrider sends"
                            + " to Slack; set includeReport: false to send only a link");
                } else if (upload.content().size() == 0) {
                    empty.add(upload.name());
                } else {
                    uploads.add(upload);
                }
            }
        }
        if (uploads.size() > MOST_FILES) {
            return new Outcome.Failed(
                    "Postrider puts at most " + MOST_FILES + " files into a Slack message, and this has "
                            + uploads.size() + "; use combine, or fewer formats");
        }
        // Slack refuses a file of no bytes.
        String lack = empty.isEmpty() ? "" : "Empty, and so not attached: " + String.join(", ", empty);
        ChatMessage message = ChatMessage.of(notification).withFooter(lack);
        if (uploads.isEmpty()) {
            Map<String, Object> arguments = new HashMap<>(SlackMessage.of(message));
            arguments.put("channel", channelId);
            slack.commit("chat.postMessage", arguments, notification.guard());
        } else {
            share(uploads, message, notification, edition);
        }
        edition.forget();
        return new Outcome.Delivered("Slack posted the message"
                + (uploads.isEmpty() ? "" : uploads.stream().map(Upload::name).collect(joining(", ", " with ", "")))
                + (lack.isEmpty() ? "" : ". " + lack));
    }

    private void share(List<Upload> uploads, ChatMessage message, Notification notification, Edition edition)
            throws IOException {
        List<Map<String, String>> files = new ArrayList<>();
        for (Upload upload : uploads) {
            String id = slack.upload(upload.name(), upload.content(), notification.guard());
            files.add(Map.of("id", id, "title", upload.name()));
            notification.userData().put(IN_DOUBT, id);
            edition.note();
        }
        notification.checkpoint();
        slack.commit(
                "files.completeUploadExternal",
                Map.of("files", files, "channel_id", channelId, "blocks", SlackMessage.blocks(message)),
                notification.guard());
    }
}
