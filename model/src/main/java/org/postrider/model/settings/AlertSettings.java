package org.postrider.model.settings;

import java.util.Map;
import org.postrider.model.text.OrderedCopies;
import org.postrider.model.text.Value;

/**
 * Says where to send the findings that need a person.
 *
 * @param via a channel's name
 * @param owners whether the owner of a subscription hears of its trouble too
 * @param settings for the channel's plugin, such as {@code to}
 */
public record AlertSettings(String via, boolean owners, Map<String, Value> settings) {
    public AlertSettings {
        settings = OrderedCopies.copyOf(settings);
    }
}
