package org.postrider.model.settings;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Secret;

/** How to reach a database. The URL is a secret too, since it can hold a password. */
public record JdbcSettings(
        Secret url, @Nullable String user, @Nullable Secret password) {
    private static final Pattern CREDENTIALS = Pattern.compile("(?<=//).*@|[?;(].*");

    /** The URL without its options and credentials, for messages. */
    public String address() {
        return CREDENTIALS.matcher(url.reveal()).replaceAll("");
    }

    /** Takes the secrets out of a driver's message, which may repeat the URL that it was given. */
    public String redact(String message) {
        String clean = message.replace(url.reveal(), address());
        // Hiding a very short password would garble ordinary words, and so spell it out.
        return password == null || password.reveal().length() < 6 ? clean : clean.replace(password.reveal(), "***");
    }
}
