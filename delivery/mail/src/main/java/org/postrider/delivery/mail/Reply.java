package org.postrider.delivery.mail;

import java.util.regex.Pattern;
import org.postrider.delivery.api.RecipientResult;

/** A mail server's answer. */
record Reply(int code, String text) {
    private static final Pattern SPACE = Pattern.compile("\\s+");

    Reply {
        text = SPACE.matcher(text.strip()).replaceAll(" ");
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
