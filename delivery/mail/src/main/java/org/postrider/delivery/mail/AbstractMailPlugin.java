package org.postrider.delivery.mail;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/** Holds the keys and checks of every plugin that sends mail. A subclass adds those of the way by which it travels. */
public abstract class AbstractMailPlugin implements DeliveryPlugin {
    /** Each way has its own default. */
    public static final Setting<Integer> MAX_CONNECTIONS = Setting.integer("maxConnections");

    /** Returns the channel keys that say how to reach the server. */
    protected abstract List<Setting<?>> serverSettings();

    protected abstract List<Mistake> checkServer(Settings channel);

    @Override
    public final Kind kind() {
        return Kind.MAIL;
    }

    @Override
    public final List<Setting<?>> channelSettings() {
        List<Setting<?>> keys = new ArrayList<>(List.of(
                MailKeys.FROM, MailKeys.ALLOWED_SENDERS, MailKeys.ALLOWED_DOMAINS, MailKeys.MAX_SIZE, MAX_CONNECTIONS));
        keys.addAll(serverSettings());
        return List.copyOf(keys);
    }

    @Override
    public final List<Setting<?>> deliverySettings() {
        return List.of(
                MailKeys.TO,
                MailKeys.CC,
                MailKeys.BCC,
                MailKeys.REPLY_TO,
                MailKeys.SENDER,
                MailKeys.SUBJECT,
                MailKeys.BODY,
                MailKeys.HTML_BODY,
                MailKeys.MARKDOWN_BODY,
                MailKeys.NAME,
                MailKeys.EXTENSION,
                MailKeys.PRIORITY,
                MailKeys.INCLUDE_REPORT,
                MailKeys.INCLUDE_LINK,
                MailKeys.INLINE,
                MailKeys.ZIP);
    }

    @Override
    public final List<Mistake> checkChannel(Settings channel) {
        List<Mistake> mistakes = new ArrayList<>(Senders.checkChannel(channel));
        mistakes.addAll(checkServer(channel));
        if (channel.find(MAX_CONNECTIONS).filter(most -> most < 1).isPresent()) {
            mistakes.add(
                    new Mistake(MAX_CONNECTIONS, "maxConnections must be at least 1; for the default, leave it out"));
        }
        return mistakes;
    }

    @Override
    public final List<Mistake> checkDelivery(Settings delivery) {
        return Stream.of(checkRecipients(delivery), Senders.checkDelivery(delivery), RichBody.check(delivery))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public final List<Mistake> checkInContext(
            Settings delivery, List<String> reports, Supplier<Optional<Settings>> channel) {
        return Stream.of(Senders.checkAllowed(delivery, channel), RichBody.checkPlaces(delivery, reports))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public final List<String> senders(Settings channel) {
        return new Senders(channel).allowed();
    }

    /** The diverted mail says whom it was meant for. */
    @Override
    public final Optional<Settings> divertTo(String address, Settings delivery) {
        return Optional.of(delivery.with(MailKeys.MEANT_FOR, Addresses.recipients(delivery))
                .with(MailKeys.TO, List.of(address))
                .with(MailKeys.CC, List.of())
                .with(MailKeys.BCC, List.of()));
    }

    private static List<Mistake> checkRecipients(Settings delivery) {
        List<Mistake> mistakes = Stream.of(MailKeys.TO, MailKeys.CC, MailKeys.BCC, MailKeys.REPLY_TO)
                .flatMap(list -> Addresses.check(list, delivery.get(list)).stream())
                .toList();
        if (!mistakes.isEmpty()) {
            return mistakes;
        }
        int recipients = Addresses.recipients(delivery).size();
        if (recipients == 0 && MailKeys.RECIPIENTS.stream().noneMatch(delivery::isPending)) {
            return List.of(new Mistake(MailKeys.TO, "the mail has no recipient; give it to, cc or bcc"));
        }
        return recipients > Addresses.MOST
                ? List.of(new Mistake(
                        MailKeys.TO, "the mail has " + recipients + " recipients; the most is " + Addresses.MOST))
                : List.of();
    }
}
