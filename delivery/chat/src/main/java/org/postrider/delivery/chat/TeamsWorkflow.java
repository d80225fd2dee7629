package org.postrider.delivery.chat;

import java.net.URI;
import java.util.Map;
import java.util.Set;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.http.Reply;

/** A workflow that begins with "When a Teams webhook request is received". */
final class TeamsWorkflow implements IncomingWebhook.Service {
    @Override
    public String name() {
        return "Teams";
    }

    @Override
    public Map<String, Object> fields(ChatMessage message) {
        return TeamsCard.of(message);
    }

    /** Teams answers before the workflow has run, and tells nobody but the workflow's owner how that went. */
    @Override
    public Outcome accepted(Reply reply) {
        return new Outcome.Delivered("Teams accepted the card (" + reply.status()
                + "); only the workflow's run history shows whether it was posted");
    }

    @Override
    public String errorCode(Reply reply) {
        return reply.json().at("/error/code").asString("");
    }

    @Override
    public String cure() {
        return "check that the workflow is turned on, that anyone may trigger it, and that url is its whole URL";
    }

    /** Microsoft documents no request to the trigger that is sure not to start the workflow. */
    @Override
    public Set<String> codesForEmptyMessage(URI url) {
        return Set.of();
    }
}
