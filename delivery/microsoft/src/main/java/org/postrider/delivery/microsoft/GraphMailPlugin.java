package org.postrider.delivery.microsoft;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.mail.MailComposer;

/** Channels of {@code type: graph-mail}. */
public final class GraphMailPlugin implements DeliveryPlugin {
    static final Setting<String> MAILBOX = Setting.text("mailbox");

    /** An application may make four requests at once to a mailbox. See graph/throttling-limits. */
    static final Setting<Integer> MAX_CONNECTIONS =
            Setting.integer("maxConnections").orElse(4);

    @Override
    public String type() {
        return "graph-mail";
    }

    @Override
    public Kind kind() {
        return Kind.MAIL;
    }

    @Override
    public List<Setting<?>> channelSettings() {
        List<Setting<?>> own = new ArrayList<>(MailComposer.CHANNEL_SETTINGS);
        own.addAll(List.of(MAILBOX, MAX_CONNECTIONS));
        return SignIn.keysAnd(own);
    }

    @Override
    public List<Setting<?>> deliverySettings() {
        return MailComposer.DELIVERY_SETTINGS;
    }

    @Override
    public List<Mistake> checkChannel(Settings channel) {
        List<Mistake> mistakes = new ArrayList<>(MailComposer.checkChannel(channel));
        mistakes.addAll(SignIn.check(channel));
        if (channel.get(MAX_CONNECTIONS) < 1) {
            mistakes.add(new Mistake(MAX_CONNECTIONS, "maxConnections must be at least 1"));
        }
        return mistakes;
    }

    @Override
    public List<Mistake> checkDelivery(Settings delivery) {
        return MailComposer.checkDelivery(delivery);
    }

    @Override
    public List<Mistake> checkInContext(Settings delivery, List<String> reports, Supplier<Optional<Settings>> channel) {
        return MailComposer.checkInContext(delivery, reports, channel);
    }

    @Override
    public List<String> senders(Settings channel) {
        return MailComposer.senders(channel);
    }

    @Override
    public Optional<Settings> divertTo(String address, Settings delivery) {
        return Optional.of(MailComposer.divertTo(address, delivery));
    }

    @Override
    public Channel open(Settings channel) {
        return new GraphMailChannel(channel, Clock.systemUTC());
    }
}
