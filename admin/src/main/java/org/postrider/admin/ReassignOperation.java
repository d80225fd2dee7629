package org.postrider.admin;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Subscription;
import org.postrider.model.definition.User;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.postrider.schema.value.MadeIn;
import org.postrider.schema.value.StoredCatalog;

/**
 * Hands on the subscriptions that a user has made in the console. A mail that went to them alone goes to their heir, and
 * one that came from their address comes from the channel's own.
 */
public final class ReassignOperation {
    private final ApplyOperation applying;

    public ReassignOperation(ApplyOperation applying) {
        this.applying = applying;
    }

    public static void checkHeir(Catalog catalog, String from, String to) {
        if (catalog.get(new Key(Kind.USER, to)).disabled() || to.equals(from)) {
            throw new InvalidValueException("user " + Words.quote(to)
                    + (to.equals(from)
                            ? " is both the old owner and the new"
                            : " is disabled, and cannot own subscriptions"));
        }
    }

    public Changes plan(StoredCatalog stored, String from, String to) {
        List<Definition> handed = stored.madeIn(MadeIn.CONSOLE).stream()
                .filter(Subscription.class::isInstance)
                .map(Subscription.class::cast)
                .filter(it -> it.owner().equals(from))
                .<Definition>map(it -> it.handedTo(to, deliveries(it, stored, to)))
                .toList();
        if (!handed.isEmpty()) {
            checkHeir(stored, from, to);
        }
        return applying.planEdit(stored, MadeIn.CONSOLE, handed, List.of());
    }

    private static List<Delivery> deliveries(Subscription subscription, Catalog catalog, String heir) {
        Optional<String> from = catalog.findUser(subscription.owner()).map(User::email);
        Optional<String> to = catalog.findUser(heir).map(User::email);
        return subscription.deliver().stream()
                .map(it -> from.map(address -> withoutSender(it, address)).orElse(it))
                .map(it -> from.isEmpty() || to.isEmpty() ? it : MailRecipients.redirected(it, from.get(), to.get()))
                .toList();
    }

    /** The heir's address cannot take its place, since the channel may not be allowed to send from that. */
    private static Delivery withoutSender(Delivery delivery, String address) {
        Map<String, Value> settings = new LinkedHashMap<>(delivery.settings());
        settings.entrySet()
                .removeIf(it -> it.getKey().equalsIgnoreCase("from")
                        && MailRecipients.addresses(it.getValue()).anyMatch(address::equalsIgnoreCase));
        return new Delivery(delivery.via(), delivery.formats(), settings, delivery.protection());
    }

    public Changes reassign(String from, String to, String who) {
        return applying.change(stored -> plan(stored, from, to), who);
    }
}
