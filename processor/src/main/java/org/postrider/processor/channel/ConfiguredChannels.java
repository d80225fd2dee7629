package org.postrider.processor.channel;

import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.postrider.model.settings.ChannelSettings;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;

/** This machine's channels, each opened when it is first needed. */
public final class ConfiguredChannels implements AutoCloseable {
    private final Plugins plugins;
    private final Map<String, ChannelSettings> settings;
    private final Map<String, OpenChannel> open = new ConcurrentHashMap<>();

    public ConfiguredChannels(Plugins plugins, Collection<ChannelSettings> settings) {
        this.plugins = plugins;
        this.settings = settings.stream()
                .collect(toMap(ChannelSettings::name, channel -> channel, (one, same) -> one, TreeMap::new));
    }

    public Optional<OpenChannel> find(String name) {
        return Optional.ofNullable(settings.get(name))
                .map(channel -> open.computeIfAbsent(name, it -> plugins.open(channel)));
    }

    /**
     * A channel that should exist.
     *
     * @throws InvalidValueException if this machine has none of that name
     */
    public OpenChannel get(String name) {
        return find(name)
                .orElseThrow(() -> new InvalidValueException("channel " + Words.quote(name)
                        + " is not in this machine's configuration" + Suggestions.hint(name, settings.keySet())));
    }

    @Override
    public void close() {
        open.values().forEach(channel -> channel.plugin().close());
    }
}
