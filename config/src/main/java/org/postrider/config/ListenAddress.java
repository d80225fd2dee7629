package org.postrider.config;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** The address on which a server takes connections. Port 0 stands for any free port. */
public record ListenAddress(String host, int port) {
    private static final Pattern FORM = Pattern.compile("(?:(\\[[\\p{XDigit}:.]+]|[\\w.-]+):)?(\\d{1,5})");

    /** Parses an address. A port without a host is on loopback. */
    static ListenAddress parse(String typed) {
        Matcher parts = FORM.matcher(typed.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > 65_535) {
            throw new InvalidValueException(
                    Words.quote(typed)
                            + " is not an address with a port; write 127.0.0.1:8470 for this machine alone, or 0.0.0.0:8470 for all");
        }
        return new ListenAddress(
                Objects.requireNonNullElse(parts.group(1), "127.0.0.1"), Integer.parseInt(parts.group(2)));
    }

    public boolean isLoopback() {
        return host.matches("(?i)localhost|127(\\.\\d+){3}|\\[::1]");
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
