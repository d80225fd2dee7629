package org.postrider.delivery.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes a message in Slack's terms, so that nothing in it mentions, links or formats. */
public final class SlackMessage {
    private SlackMessage() {}

    /** Returns the fields of a message without files. Slack shows the blocks, and uses the text for its notifications. */
    public static Map<String, Object> of(ChatMessage message) {
        String text = message.subject() + "\n" + message.text()
                + message.link().map(url -> "\n" + url).orElse("");
        return Map.of(
                "text",
                escaped(text.strip()),
                "blocks",
                blocks(message),
                "mrkdwn",
                false,
                "parse",
                "none",
                "unfurl_links",
                false);
    }

    /** Rich text has styles, links and mentions as fields and elements of their own, so its text needs no escapes. */
    static List<Object> blocks(ChatMessage message) {
        List<Object> elements = new ArrayList<>();
        elements.add(Map.of("type", "text", "text", message.subject(), "style", Map.of("bold", true)));
        elements.add(Map.of("type", "text", "text", ("\n" + message.text()).stripTrailing() + "\n"));
        message.link()
                .ifPresent(url ->
                        elements.add(Map.of("type", "link", "url", url.toString(), "text", ChatMessage.LINK_LABEL)));
        return List.of(Map.of(
                "type", "rich_text", "elements", List.of(Map.of("type", "rich_text_section", "elements", elements))));
    }

    /** These three make mentions and links (api.slack.com/reference/surfaces/formatting#escaping). */
    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
