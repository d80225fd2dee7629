package org.postrider.delivery.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.NullNode;

/** Writes a message as the Adaptive Card that a Workflows webhook takes. */
public final class TeamsCard {
    private static final String WORD_JOINER = "\u2060";

    private TeamsCard() {}

    /** Returns the request's fields (learn.microsoft.com/connectors/teams, "When a Teams webhook request is received"). */
    public static Map<String, Object> of(ChatMessage message) {
        List<Object> blocks = new ArrayList<>();
        blocks.add(block("none", Map.of("type", "TextRun", "text", inert(message.subject()), "weight", "bolder")));
        // Each line is a block, since Teams' programs differ in what they make of a line break within one.
        String spacing = "default";
        for (String line : message.text().lines().toList()) {
            if (!line.isBlank()) {
                blocks.add(block(spacing, Map.of("type", "TextRun", "text", inert(line))));
            }
            spacing = line.isBlank() ? "default" : "none";
        }
        List<Map<String, String>> actions = message.link().stream()
                .map(url -> Map.of("type", "Action.OpenUrl", "title", ChatMessage.LINK_LABEL, "url", url.toString()))
                .toList();
        Map<String, Object> card = Map.of("type", "AdaptiveCard", "version", "1.2", "body", blocks, "actions", actions);
        // The trigger's schema requires contentUrl, and wants it null.
        Map<String, Object> attachment = Map.of(
                "contentType",
                "application/vnd.microsoft.card.adaptive",
                "contentUrl",
                NullNode.getInstance(),
                "content",
                card);
        return Map.of("type", "message", "attachments", List.of(attachment));
    }

    /** Unlike a TextBlock, this is not read as Markdown (learn.microsoft.com/adaptive-cards, "Text features"). */
    private static Map<String, Object> block(String spacing, Map<String, String> run) {
        return Map.of("type", "RichTextBlock", "spacing", spacing, "inlines", List.of(run));
    }

    /** A card has no escape for a date function or a mention, so an invisible character breaks them up. */
    private static String inert(String text) {
        return text.replaceAll("(?i)\\{(?=\\{)|<(?=/?at\\b)", "$0" + WORD_JOINER);
    }
}
