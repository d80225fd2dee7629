package org.postrider.model.settings;

import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Secret;

/**
 * An SSRS that still renders some reports.
 *
 * @param url of its web service, which usually ends in /ReportServer
 */
public record ReportServer(
        String url, @Nullable String user, @Nullable Secret password) {
    /**
     * Reads the address. The message does not repeat it, since it may hold a password.
     *
     * @throws InvalidValueException if it is none
     */
    public static String parseUrl(String typed) {
        if (!typed.strip()
                .matches("(?i)https?://([a-z\\d.-]+|\\[[\\da-f:]+])(:\\d{1,5})?(/([\\w.~$-]|%\\p{XDigit}{2})*)*")) {
            throw new InvalidValueException(
                    "this is not a report server's address; write it like https://reports.example.com/ReportServer, without a login or a question mark");
        }
        return typed.strip();
    }
}
