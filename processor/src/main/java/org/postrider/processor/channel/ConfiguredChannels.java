package org.postrider.processor.channel;

import java.lang.ref.Cleaner;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.ChannelSettings;
import org.postrider.model.settings.OpenPgpSettings;
import org.postrider.model.settings.Sandbox;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;

/**
 * Holds this machine's channels, each opened when it is first needed, and again when one of its secrets has changed.
 */
public final class ConfiguredChannels implements AutoCloseable {
    private static final Cleaner CLEANER = Cleaner.create();

    private final Plugins plugins;
    private final Map<String, Supplier<ChannelSettings>> settings = new LinkedHashMap<>();
    private final @Nullable Sandbox sandbox;
    private final Map<String, OpenChannel> open = new ConcurrentHashMap<>();

    public ConfiguredChannels(
            Plugins plugins, Collection<Supplier<ChannelSettings>> settings, @Nullable Sandbox sandbox) {
        this.plugins = plugins;
        this.sandbox = sandbox;
        settings.forEach(channel -> this.settings.put(channel.get().name(), channel));
    }

    public boolean isSandbox() {
        return sandbox != null;
    }

    public @Nullable Sandbox sandbox() {
        return sandbox;
    }

    public Optional<OpenChannel> find(String name) {
        return Optional.ofNullable(settings.get(name))
                .map(channel -> open.compute(name, (it, earlier) -> current(channel.get(), earlier)));
    }

    /** Returns empty if the channel does not encrypt, or if this machine has none of that name. */
    public Optional<OpenPgpSettings> openPgpOf(String name) {
        return Optional.ofNullable(settings.get(name))
                .map(channel -> channel.get().openPgp());
    }

    /** Returns the addresses that a channel may send mail from; none if this machine has no channel of that name. */
    public List<String> sendersOf(String name) {
        return Optional.ofNullable(settings.get(name))
                .map(channel -> plugins.senders(channel.get()))
                .orElse(List.of());
    }

    private OpenChannel current(ChannelSettings channel, @Nullable OpenChannel earlier) {
        if (earlier != null && earlier.settings().equals(channel)) {
            return earlier;
        }
        OpenChannel opened = plugins.open(channel, sandbox);
        if (earlier != null) {
            // Attempts that are under way still use it, so it is closed when the last of them has let go.
            CLEANER.register(earlier, earlier.plugin()::close);
        }
        return opened;
    }

    /**
     * Returns a channel that is expected to exist.
     *
     * @throws InvalidValueException if this machine has none of that name
     */
    public OpenChannel get(String name) {
        return find(name)
                .orElseThrow(() -> new InvalidValueException("channel " + Words.quote(name)
                        + " is not in this machine's configuration" + Suggestions.hint(name, settings.keySet())));
    }

    /**
     * Returns the channel by which a sample of a delivery goes to a mail address: its own if that can, else the first
     * that can.
     *
     * @throws InvalidValueException if none can
     */
    public String forSamplesOf(String own) {
        return Stream.concat(Stream.of(own), settings.keySet().stream())
                .filter(name -> find(name).filter(OpenChannel::takesAddresses).isPresent())
                .findFirst()
                .orElseThrow(() -> new InvalidValueException(
                        "no channel in this machine's configuration sends mail, so there is no way to send a sample"));
    }

    @Override
    public void close() {
        open.values().forEach(channel -> channel.plugin().close());
    }
}
