package org.postrider.delivery.mail;

import jakarta.mail.internet.InternetAddress;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/** The addresses that a channel's mails may come from. */
final class Senders {
    private static final String ANYBODY_AT = "*@";

    private final InternetAddress usual;
    private final Set<String> allowed = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    Senders(Settings channel) {
        usual = Addresses.parse(List.of(channel.get(MailKeys.FROM))).get(0);
        allowed.add(usual.getAddress());
        Addresses.parse(channel.get(MailKeys.ALLOWED_SENDERS)).forEach(it -> allowed.add(it.getAddress()));
    }

    static List<Mistake> checkChannel(Settings channel) {
        return Stream.of(
                        checkOne(MailKeys.FROM, channel.get(MailKeys.FROM)),
                        Addresses.check(MailKeys.ALLOWED_SENDERS, channel.get(MailKeys.ALLOWED_SENDERS)))
                .flatMap(List::stream)
                .toList();
    }

    static List<Mistake> checkDelivery(Settings delivery) {
        String typed = delivery.get(MailKeys.SENDER);
        return typed.isBlank() ? List.of() : checkOne(MailKeys.SENDER, typed);
    }

    static List<Mistake> checkAllowed(Settings delivery, Supplier<Optional<Settings>> channel) {
        if (delivery.isPending(MailKeys.SENDER) || delivery.get(MailKeys.SENDER).isBlank()) {
            return List.of();
        }
        try {
            channel.get().ifPresent(it -> new Senders(it).of(delivery));
            return List.of();
        } catch (UnfitMailException e) {
            return List.of(new Mistake(MailKeys.SENDER, String.valueOf(e.getMessage())));
        }
    }

    InternetAddress usual() {
        return usual;
    }

    List<String> allowed() {
        return List.copyOf(allowed);
    }

    /**
     * Returns a delivery's sender.
     *
     * @throws UnfitMailException if the channel does not allow it
     */
    InternetAddress of(Settings delivery) {
        String typed = delivery.get(MailKeys.SENDER);
        if (typed.isBlank()) {
            return usual;
        }
        InternetAddress own = Addresses.parse(List.of(typed)).get(0);
        String address = own.getAddress();
        if (!allowed.contains(address)
                && !allowed.contains(ANYBODY_AT + address.substring(address.lastIndexOf('@') + 1))) {
            throw new UnfitMailException("the channel may not send from " + address
                    + "; add that address to its allowedSenders, or leave from out");
        }
        return own;
    }

    private static List<Mistake> checkOne(Setting<String> setting, String typed) {
        List<Mistake> mistakes = Addresses.check(setting, List.of(typed));
        return mistakes.isEmpty() && Addresses.parse(List.of(typed)).size() != 1
                ? List.of(new Mistake(setting, "from takes one address"))
                : mistakes;
    }
}
