package org.postrider.model.definition;

import java.util.Map;
import org.postrider.model.text.Ordered;
import org.postrider.model.text.Value;

/**
 * One entry of a subscription's {@code deliver}.
 *
 * @param via the channel's name
 * @param settings every other key, for the channel's plugin; they may hold placeholders
 */
public record Delivery(String via, Format format, Map<String, Value> settings) {
    public Delivery {
        settings = Ordered.copyOf(settings);
    }
}
