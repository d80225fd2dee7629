package org.postrider.processor.channel;

import java.util.Map;
import java.util.function.Function;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Settings;
import org.postrider.model.settings.RetryPolicy;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;

/**
 * A channel that is ready for use.
 *
 * @param binder reads a delivery's settings, or throws an {@link InvalidValueException} that says what is wrong
 */
public record OpenChannel(Channel plugin, RetryPolicy retries, Function<Map<String, Value>, Settings> binder) {}
