package org.postrider.delivery.api;

import java.io.IOException;
import java.util.Map;

/** Says that a checkpoint was refused, because the notification now belongs to another attempt. */
public final class TakenOverException extends IOException {
    private static final long serialVersionUID = 1;

    private final transient Map<String, String> userData;

    public TakenOverException(Map<String, String> userData) {
        super("another node has taken this notification over");
        this.userData = Map.copyOf(userData);
    }

    /** Returns what is stored now. No other attempt relies on anything that it does not name, so that can be tidied away. */
    public Map<String, String> userData() {
        return userData;
    }
}
