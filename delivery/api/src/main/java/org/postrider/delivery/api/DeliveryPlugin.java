package org.postrider.delivery.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/** Adds a type of channel. Plugins are found with {@link ServiceLoader}, so making one must be cheap. */
public interface DeliveryPlugin {
    /** Says which of the built-in types' destination keys a type takes, with the same meanings. */
    enum Kind {
        /** It takes those of {@code mail}. A subscriber in the console can mail only themselves. */
        MAIL,
        /**
         * It takes {@code path}, {@code name}, {@code extension} and {@code writeMode}. A subscriber in the console can
         * write only into their own folder, and a sandbox writes the files into its own.
         */
        FILES,
        /**
         * It posts a message, and takes {@code subject}, {@code body} and {@code name}, and {@code includeReport} and
         * {@code includeLink}, which both default to true. No key of a destination may choose who reads the message.
         */
        CHAT,
        OTHER
    }

    /** Returns the word after {@code type:} in a channel's configuration. */
    String type();

    /** Returns the kind, by which the console chooses a destination's fields and rules. */
    default Kind kind() {
        return Kind.OTHER;
    }

    /** Returns the keys that a channel of this type takes in the configuration. Any other key is a mistake. */
    List<Setting<?>> channelSettings();

    /** Returns the keys that a subscription's {@code deliver} entry takes. Any other key is a mistake. */
    List<Setting<?>> deliverySettings();

    /** Finds what the declarations cannot, such as two keys that exclude each other. It must not do any I/O. */
    default List<Mistake> checkChannel(Settings channel) {
        return List.of();
    }

    /**
     * Checks one of a subscription's deliveries. When definitions are checked, a text that still holds placeholders
     * is {@linkplain Settings#isPending pending}; each run's settings are checked again once they are filled in.
     */
    default List<Mistake> checkDelivery(Settings delivery) {
        return List.of();
    }

    /**
     * Checks a definition's delivery, which has passed {@link #checkDelivery}, against its subscription and its channel.
     * Here a pending text has its placeholders as they were typed. This is not asked again when the delivery runs.
     *
     * @param reports the names of the subscription's reports
     * @param channel supplies nothing if the channel's secrets are out of this account's reach
     */
    default List<Mistake> checkInContext(
            Settings delivery, List<String> reports, Supplier<Optional<Settings>> channel) {
        return List.of();
    }

    /**
     * Returns the addresses that a destination's {@code from} may have on a channel of the kind {@link Kind#MAIL}, for
     * the console to offer. {@code *@example.com} stands for any at that domain. It must not do any I/O.
     */
    default List<String> senders(Settings channel) {
        return List.of();
    }

    /**
     * Returns a delivery's settings, changed so that it reaches one mail address and nobody else. Samples and the
     * sandbox use this. Returns empty if this type does not deliver to mail addresses.
     */
    default Optional<Settings> divertTo(String address, Settings delivery) {
        return Optional.empty();
    }

    /**
     * Returns a channel's settings, changed so that it writes into one local folder and nowhere else. Returns empty if
     * this type cannot do that. A sandbox skips the channels that can be diverted in neither way.
     */
    default Optional<Settings> divertInto(Path folder, Settings channel) {
        return Optional.empty();
    }

    /** Makes a channel from settings that passed the checks. It must not connect yet: the other side may be down. */
    Channel open(Settings channel);
}
