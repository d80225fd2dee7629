package org.postrider.queue.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Optional;
import java.util.UUID;

/**
 * The random part of the link that a delivery posts to a chat. It shows that somebody has the link from there, as their
 * address shows that a mail was for them. It is kept in the record's user data, which no command, page or view shows,
 * and which a copy does not inherit.
 */
public record LinkKey(String reveal) {
    public static final String USER_DATA_KEY = "postrider.linkKey";

    /** Returns 122 bits from a secure generator, in characters that no chat takes for the end of a link. */
    public static LinkKey random() {
        return new LinkKey(UUID.randomUUID().toString().replace("-", ""));
    }

    /** Returns empty unless a chat has been offered the record's link. */
    public static Optional<LinkKey> of(HistoryRecord record) {
        return Optional.ofNullable(record.userData().get(USER_DATA_KEY)).map(LinkKey::new);
    }

    /** Takes as long for a near miss as for any other. */
    public boolean matches(String given) {
        return MessageDigest.isEqual(reveal.getBytes(UTF_8), given.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return "(hidden)";
    }
}
