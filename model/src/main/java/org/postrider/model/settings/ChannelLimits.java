package org.postrider.model.settings;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/**
 * The limits that Postrider puts on a channel, whatever its plugin.
 *
 * @param spacing the least time between the starts of two attempts, in the whole cluster; zero for no limit
 */
public record ChannelLimits(Duration spacing, Duration attemptTimeout) {
    public static final ChannelLimits DEFAULTS = new ChannelLimits(Duration.ZERO, Duration.ofMinutes(30));

    private static final Pattern RATE = Pattern.compile("([1-9]\\d{0,8})\\s*/\\s*(\\d*)\\s*([smhd])");

    /** Converts a rate such as {@code 30/m} or {@code 500/2h} to the time between two deliveries. */
    public static Duration parseRate(String typed) {
        Matcher rate = RATE.matcher(typed.strip().toLowerCase(Locale.ROOT));
        if (!rate.matches()) {
            throw new InvalidValueException(Words.quote(typed) + " is not a rate; write it like 10/s, 30/m or 500/2h");
        }
        return Durations.parse((rate.group(2).isEmpty() ? "1" : rate.group(2)) + rate.group(3))
                .dividedBy(Long.parseLong(rate.group(1)));
    }
}
