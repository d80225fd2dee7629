package org.postrider.delivery.chat;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.http.Body;
import org.postrider.delivery.http.Reply;
import org.postrider.delivery.http.Request;
import org.postrider.delivery.http.WebClient;

/** Posts a message without files to the one chat that a URL stands for. Neither service can tell a repeat. */
final class IncomingWebhook implements Channel {
    /** What differs between Teams and Slack. */
    interface Service {
        String name();

        Map<String, Object> fields(ChatMessage message);

        /** Says what a status of 2xx proves. */
        Outcome accepted(Reply reply);

        /** Returns the service's word for why it refused. */
        String errorCode(Reply reply);

        /** Says how to mend a webhook that is refused for good. */
        String cure();

        /**
         * Returns the codes with which this URL refuses an empty message. There are none unless the service's
         * documentation shows that such a message posts nothing and starts nothing.
         */
        Set<String> codesForEmptyMessage(URI url);
    }

    private final Service service;
    private final URI url;
    private final WebClient web;

    IncomingWebhook(Service service, Settings channel) {
        this.service = service;
        url = URI.create(channel.get(ChatSettings.ADDRESS));
        web = ChatSettings.client(channel);
    }

    @Override
    public Destination destination(Settings delivery, List<ReportFile> files) {
        return new Destination(service.name() + " at " + url.getHost(), List.of());
    }

    @Override
    public Outcome deliver(Notification notification) throws IOException {
        ChatMessage message = ChatMessage.withoutFiles(notification);
        Reply reply = web.commit(Request.of("POST", url, Body.json(service.fields(message))), notification.guard());
        if (!reply.isSuccess()) {
            return refusal(reply);
        }
        Outcome outcome = service.accepted(reply);
        boolean isOutOfReach = !message.footer().isEmpty()
                && notification.reports().get(0).url().isEmpty();
        return outcome instanceof Outcome.Delivered && isOutOfReach
                ? new Outcome.Delivered(
                        outcome.message() + "; it has neither the file nor a link to it, so set console.url")
                : outcome;
    }

    @Override
    public Optional<String> probe() throws IOException {
        Set<String> expected = service.codesForEmptyMessage(url);
        if (expected.isEmpty()) {
            return Optional.of(web.tryConnection(url)
                    + "; no request was made, so only a real message can show that the URL is valid");
        }
        Reply reply = web.send(Request.of("POST", url, Body.json(Map.of())), AttemptGuard.NONE);
        if (!expected.contains(service.errorCode(reply))) {
            throw new IOException(refusal(reply).message());
        }
        return Optional.of(answer(reply) + " to an empty message, and did not call the URL invalid; only a real"
                + " message can show that it posts");
    }

    private Outcome refusal(Reply reply) {
        String message = answer(reply);
        Outcome outcome = reply.refusal(message);
        return outcome instanceof Outcome.Failed ? new Outcome.Failed(message + "; " + service.cure()) : outcome;
    }

    /** Of the reply, only a bare code is shown: the rest may repeat the URL. */
    private String answer(Reply reply) {
        String code = service.errorCode(reply);
        return service.name() + " answered " + reply.status() + (code.matches("[A-Za-z_]{1,60}") ? " " + code : "");
    }
}
