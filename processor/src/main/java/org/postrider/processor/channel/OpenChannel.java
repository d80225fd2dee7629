package org.postrider.processor.channel;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;
import org.postrider.model.settings.ChannelLimits;
import org.postrider.model.settings.ChannelSettings;
import org.postrider.model.settings.RetryPolicy;
import org.postrider.model.settings.Sandbox;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;

/** A channel that is ready for use. In a sandbox, it is already diverted. */
public final class OpenChannel {
    private final DeliveryPlugin type;
    private final ChannelSettings settings;
    private final Channel plugin;
    private final @Nullable String sandboxAddress;

    /**
     * Opens the channel.
     *
     * @param localFiles supplies the plugin that writes a sandbox's files for a type that cannot do so itself
     */
    OpenChannel(
            DeliveryPlugin type,
            ChannelSettings settings,
            Settings bound,
            @Nullable Sandbox sandbox,
            Supplier<DeliveryPlugin> localFiles) {
        this.type = type;
        this.settings = settings;
        Optional<Channel> relocated = Optional.ofNullable(sandbox)
                .map(Sandbox::folder)
                .flatMap(folder -> openIn(folder, type, bound)
                        .or(() -> type.kind() == DeliveryPlugin.Kind.FILES
                                ? openIn(folder, localFiles.get(), Settings.empty())
                                : Optional.empty()));
        sandboxAddress = sandbox != null && relocated.isEmpty() && takesAddresses(type) ? sandbox.mailTo() : null;
        plugin = relocated.orElseGet(
                () -> sandbox == null || sandboxAddress != null ? type.open(bound) : new Shut(settings.name()));
    }

    public Channel plugin() {
        return plugin;
    }

    /**
     * Makes one attempt.
     *
     * @throws IOException if the plugin throws, gives no outcome, or outlasts the channel's {@code attemptTimeout}
     */
    public Outcome deliver(Notification notification) throws IOException {
        return new TimedAttempt(plugin, notification, TimedAttempt.Limits.of(limits().attemptTimeout())).make();
    }

    /** Tells whether an attempt that has failed, or one before it, may have delivered all the same. */
    public static boolean mayHaveArrived(Notification notification) {
        return notification.userData().containsKey(GuardedNotification.IN_DOUBT);
    }

    ChannelSettings settings() {
        return settings;
    }

    public RetryPolicy retries() {
        return settings.retries();
    }

    public ChannelLimits limits() {
        return settings.limits();
    }

    public boolean isChat() {
        return type.kind() == DeliveryPlugin.Kind.CHAT;
    }

    public boolean takesAddresses() {
        return takesAddresses(type);
    }

    /**
     * Returns the formats that its plugin will ask for besides a delivery's own, judged before placeholders are filled
     * in.
     */
    public Set<String> alsoRenders(Map<String, Value> templates) {
        return plugin.alsoRenders(BoundSettings.of(type.deliverySettings(), templates, settings.folder(), true)
                .orElseThrow());
    }

    /** Tells whether a delivery may have this key. */
    public boolean takes(String key) {
        return type.deliverySettings().stream()
                .anyMatch(setting -> setting.key().equals(key));
    }

    /**
     * Reads a delivery's settings.
     *
     * @param insteadTo the one address that is to get it, if it is a sample
     * @throws InvalidValueException with what is wrong in them
     */
    public Settings bind(Map<String, Value> delivery, @Nullable String insteadTo) {
        BoundSettings typed = BoundSettings.of(type.deliverySettings(), delivery, settings.folder(), false);
        String address = sandboxAddress != null ? sandboxAddress : insteadTo;
        // A sample that borrows this channel has no settings of its own to check.
        Settings own =
                (insteadTo != null && delivery.isEmpty() ? typed : typed.checkedBy(type::checkDelivery)).orElseThrow();
        if (address == null) {
            return own;
        }
        Settings diverted = type.divertTo(address, own)
                .orElseThrow(() -> new InvalidValueException(settings + " cannot send to a mail address"));
        return new BoundSettings(diverted, List.of())
                .checkedBy(type::checkDelivery)
                .orElseThrow();
    }

    private static Optional<Channel> openIn(Path folder, DeliveryPlugin type, Settings channel) {
        return type.divertInto(folder, channel).map(type::open);
    }

    private static boolean takesAddresses(DeliveryPlugin type) {
        return type.divertTo("somebody@example.com", Settings.empty()).isPresent();
    }

    /** Stands in for a channel that a sandbox cannot divert. */
    private record Shut(String name) implements Channel {
        @Override
        public Destination destination(Settings delivery, List<ReportFile> files) {
            return new Destination("nowhere", List.of());
        }

        @Override
        public Outcome deliver(Notification notification) {
            return new Outcome.Skipped("this is a sandbox, which has no stand-in for channel " + Words.quote(name));
        }
    }
}
