package org.postrider.delivery.mail;

import java.util.regex.Pattern;
import org.postrider.delivery.api.RecipientResult;

/** A mail server's answer. */
record Reply(int code, String text) {
    private static final Pattern SPACE = Pattern.compile("\\s+");

    /**
     * Exchange Online answers "432 4.3.2", says learn.microsoft.com/exchange/troubleshoot/send-emails/
     * smtp-submission-improvements, and its users quote "Concurrent connections limit exceeded". SMTP has no code of
     * its own for this, so other servers are known by their words too.
     */
    private static final Pattern TOO_MANY_CONNECTIONS =
            Pattern.compile("(?i)^432|too many (\\w+ ){0,2}(connections|sessions)|connections? limit");

    private static final Pattern TOO_FAST =
            Pattern.compile("(?i)(submission|sending) rate|too many (messages|mails) from");

    /** These concern one mailbox, one mail or the login, so they must not hold back the channel's other mails. */
    private static final Pattern NOT_THE_PACE = Pattern.compile(
            "(?i)^\\d{3}[ -]4\\.(2\\.\\d|7\\.12)|gr[ae]y-?list|recipient thread|mailbox (is )?full|password transition");

    Reply {
        text = SPACE.matcher(text.strip()).replaceAll(" ");
    }

    boolean isPositive() {
        return code / 100 == 2;
    }

    boolean isPermanent() {
        return code / 100 == 5;
    }

    boolean isTooManyConnections() {
        return mayBeThrottling() && TOO_MANY_CONNECTIONS.matcher(text).find();
    }

    /** Tells whether the server asks the whole channel to slow down. */
    boolean isThrottling() {
        return isTooManyConnections()
                || (mayBeThrottling() && TOO_FAST.matcher(text).find());
    }

    private boolean mayBeThrottling() {
        return code / 100 == 4 && !NOT_THE_PACE.matcher(text).find();
    }

    RecipientResult result() {
        return isPositive()
                ? RecipientResult.DELIVERED
                : isPermanent() ? RecipientResult.REFUSED : RecipientResult.DEFERRED;
    }
}
