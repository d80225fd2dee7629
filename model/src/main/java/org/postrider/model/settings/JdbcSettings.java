package org.postrider.model.settings;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Secret;

/**
 * Says how to reach a database. The URL is a secret too, since it can hold a password.
 *
 * @param readOnly whether a data source is told to refuse writing in reports
 * @param writable whether jobs may change it, and events be moved out of it
 * @param reportsWrite whether its reports' queries commit; if so, it is not read-only
 */
public record JdbcSettings(
        Secret url,
        @Nullable String user,
        @Nullable Secret password,
        boolean readOnly,
        boolean writable,
        boolean reportsWrite) {
    /** Matches credentials after {@code //}, in Oracle's {@code user/password@}, and among the options. */
    private static final Pattern CREDENTIALS = Pattern.compile("(?<=//)[^?;]*@|(?<=:)[^:/?;]+/.*@|[?;(].*");

    private static final Pattern PASSWORD =
            Pattern.compile("(?i)//[^:/@?;]+:([^/?;]+)@|:[^:/?;]+/(.+)@|(?:password|pwd)=([^&;]+)");

    public JdbcSettings(Secret url, @Nullable String user, @Nullable Secret password) {
        this(url, user, password, true, false, false);
    }

    /** Returns the URL without its options and credentials, for messages. */
    public String address() {
        return CREDENTIALS.matcher(url.reveal()).replaceAll("");
    }

    /** Takes the secrets out of a driver's message, which may repeat the URL that it was given, or a part of it. */
    public String redact(String message) {
        Stream<String> inUrl = PASSWORD.matcher(url.reveal())
                .results()
                .flatMap(found -> Stream.of(found.group(1), found.group(2), found.group(3)));
        // Hiding a very short password would garble ordinary words, and so spell it out.
        return Stream.concat(inUrl, Stream.ofNullable(password).map(Secret::reveal))
                .filter(secret -> secret != null && secret.length() >= 6)
                .reduce(message.replace(url.reveal(), address()), (text, secret) -> text.replace(secret, "***"));
    }
}
