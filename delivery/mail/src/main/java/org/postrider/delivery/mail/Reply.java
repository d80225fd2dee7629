package org.postrider.delivery.mail;

import org.postrider.delivery.api.RecipientResult;

/** What a mail server answered. */
record Reply(int code, String text) {
    Reply {
        text = text.strip().replaceAll("\\s+", " ");
    }

    boolean isPositive() {
        return code / 100 == 2;
    }

    boolean isPermanent() {
        return code / 100 == 5;
    }

    RecipientResult result() {
        return isPositive()
                ? RecipientResult.DELIVERED
                : isPermanent() ? RecipientResult.REFUSED : RecipientResult.DEFERRED;
    }
}
