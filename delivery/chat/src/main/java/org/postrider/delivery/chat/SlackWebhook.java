package org.postrider.delivery.chat;

import java.net.URI;
import java.util.Map;
import java.util.Set;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.http.Reply;

/** One of a Slack app's incoming webhooks (docs.slack.dev/messaging/sending-messages-using-incoming-webhooks). */
final class SlackWebhook implements IncomingWebhook.Service {
    /** That page lists the first two. Slack's users report the third. */
    private static final Set<String> EMPTY_MESSAGE =
            Set.of("no_text", "invalid_payload", "missing_text_or_fallback_or_attachments");

    @Override
    public String name() {
        return "Slack";
    }

    @Override
    public Map<String, Object> fields(ChatMessage message) {
        return SlackMessage.of(message);
    }

    @Override
    public Outcome accepted(Reply reply) {
        return reply.text().strip().equals("ok")
                ? new Outcome.Delivered("Slack posted the message")
                : new Outcome.Failed("url answered " + reply.status()
                        + ", but not with the \"ok\" of Slack's incoming webhooks; check url");
    }

    @Override
    public String errorCode(Reply reply) {
        return reply.text().strip();
    }

    @Override
    public String cure() {
        return "check that the webhook and its channel still exist, and that url is its whole URL";
    }

    /** Slack's Workflow Builder has webhooks too, under other paths, and an empty message might start those. */
    @Override
    public Set<String> codesForEmptyMessage(URI url) {
        return url.getPath().matches("/services/T\\w+/B\\w+/\\w+") ? EMPTY_MESSAGE : Set.of();
    }
}
