package org.postrider.delivery.mail;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds what a server has answered to the sender and the recipients of one mail, in that order. */
final class Envelope {
    private final List<String> recipients;
    private final Map<String, Reply> replies = new LinkedHashMap<>();
    private @Nullable Reply toSender;
    private int answered;
    private boolean anyAccepted;
    private boolean full;

    Envelope(List<String> recipients) {
        this.recipients = recipients;
    }

    void add(Reply reply) {
        if (toSender == null) {
            toSender = reply;
            if (!reply.isPositive()) {
                recipients.forEach(address -> replies.put(address, reply));
            }
            return;
        }
        String address = recipients.get(answered++);
        if (anyAccepted && (reply.code() == 452 || reply.text().contains(" 5.5.3 "))) {
            full = true;
        } else {
            replies.put(address, reply);
            anyAccepted |= reply.isPositive();
        }
    }

    Reply toSender() {
        return requireNonNull(toSender);
    }

    boolean isSenderRefused() {
        return toSender != null && !toSender.isPositive();
    }

    boolean takesMore() {
        return !full && !isSenderRefused();
    }

    boolean isAnyAccepted() {
        return anyAccepted;
    }

    /** Returns the replies by address. Recipients who did not fit into this mail are left out. */
    Map<String, Reply> replies() {
        return new LinkedHashMap<>(replies);
    }
}
