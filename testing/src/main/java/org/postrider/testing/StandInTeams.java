package org.postrider.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Stands in for a Teams workflow with a webhook, as Microsoft's documentation describes it. Like the real one, it
 * answers 202 even to JSON from which the workflow can post nothing.
 */
public final class StandInTeams extends StandInChat {
    private static final String SIGNATURE = "sig=Zx9-signature";
    private static final int LARGEST_MESSAGE = 28_000;

    public StandInTeams() throws IOException {}

    public String url(String sender) {
        return origin() + "/workflows/" + sender + "?api-version=1&" + SIGNATURE;
    }

    @Override
    public String channelKeys(String sender) {
        return "type: teams, url: \"" + url(sender) + "\"";
    }

    @Override
    public List<String> leftovers() {
        return List.of();
    }

    @Override
    String throttled() {
        return error("WorkflowRequestsThrottled", "Too many requests.");
    }

    @Override
    Answer answer(HttpExchange request, byte[] body) {
        URI url = request.getRequestURI();
        if (!url.getPath().startsWith("/workflows/") || !url.toString().endsWith(SIGNATURE)) {
            return new Answer(401, error("AuthorizationFailed", url + " is not signed."));
        }
        JsonNode message = parse(new String(body, UTF_8));
        if (!isPostOf("application/json", request) || !message.isObject()) {
            return new Answer(400, error("InvalidRequestContent", "The request is not JSON."));
        }
        if (body.length > LARGEST_MESSAGE || !holdsCard(message)) {
            return new Answer(202, "");
        }
        JsonNode card = message.at("/attachments/0/content");
        show(card);
        arrive(
                String.join("\n", card.findValuesAsString("text")),
                body,
                url.getPath().substring("/workflows/".length()));
        return new Answer(202, "", Optional.of(Effect.ARRIVAL));
    }

    private static boolean holdsCard(JsonNode message) {
        JsonNode attachment = message.at("/attachments/0");
        return message.path("type").asString("").equals("message")
                && attachment.path("contentType").asString("").equals("application/vnd.microsoft.card.adaptive")
                && attachment.path("contentUrl").isNull()
                && attachment.at("/content/type").asString("").equals("AdaptiveCard")
                && attachment.at("/content/version").asString("").matches("1\\.[0-5]")
                && !attachment.at("/content/body").isEmpty();
    }

    private static String error(String code, String message) {
        return JsonMapper.shared().writeValueAsString(Map.of("error", Map.of("code", code, "message", message)));
    }
}
