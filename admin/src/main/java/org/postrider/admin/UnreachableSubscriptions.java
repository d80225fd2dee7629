package org.postrider.admin;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Subscription;
import org.postrider.model.placeholder.Template;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.queue.table.LatestRuns;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.Finding;
import org.postrider.schema.value.StoredCatalog;

/** Finds the subscriptions whose every recipient is a disabled user. Their runs are skipped, so nothing else shows them. */
final class UnreachableSubscriptions {
    private static final List<String> RECIPIENT_KEYS = List.of("to", "cc", "bcc");
    private static final Pattern ADDRESS = Pattern.compile("[^\\s<>,;\"]+@[^\\s<>,;\"]+");

    private final Tables tables;
    private final StoredCatalog catalog;

    UnreachableSubscriptions(Tables tables) {
        this.tables = tables;
        catalog = tables.catalog();
    }

    /** Addresses that placeholders give are known only from the latest run. */
    List<Finding> findings() {
        if (catalog.mentioning(Kind.USER, "disabled").isEmpty()) {
            return List.of();
        }
        List<Subscription> mailing = catalog.all(Kind.SUBSCRIPTION).stream()
                .map(Subscription.class::cast)
                .filter(it -> !it.disabled())
                .filter(it -> it.deliver().stream()
                        .allMatch(each -> recipients(each).findAny().isPresent()))
                .toList();
        Set<String> variable = mailing.stream()
                .filter(it -> recipients(it).anyMatch(value -> Template.uses(value, name -> true)))
                .map(Subscription::name)
                .collect(Collectors.toSet());
        Map<String, List<String>> passedOver = LatestRuns.in(tables).recipientsIfSkipped(variable);
        return mailing.stream()
                .filter(it -> areAllDisabled(
                        variable.contains(it.name()) ? passedOver.getOrDefault(it.name(), List.of()) : addresses(it)))
                .map(UnreachableSubscriptions::finding)
                .toList();
    }

    /** A user who cannot be read has a finding of their own. */
    private boolean areAllDisabled(List<String> addresses) {
        try {
            return !addresses.isEmpty() && addresses.stream().allMatch(catalog::isDisabledAddress);
        } catch (InvalidValueException unreadable) {
            return false;
        }
    }

    private static List<String> addresses(Subscription subscription) {
        return recipients(subscription)
                .flatMap(value -> value.items().stream())
                .flatMap(line -> ADDRESS.matcher(line).results())
                .map(MatchResult::group)
                .toList();
    }

    private static Stream<Value> recipients(Subscription subscription) {
        return subscription.deliver().stream().flatMap(UnreachableSubscriptions::recipients);
    }

    private static Stream<Value> recipients(Delivery delivery) {
        return RECIPIENT_KEYS.stream()
                .flatMap(key -> Stream.ofNullable(delivery.settings().get(key)));
    }

    private static Finding finding(Subscription subscription) {
        return new Finding(
                Finding.Kind.UNREACHABLE,
                "the recipients of " + subscription.name(),
                "disabled recipients",
                subscription.name()
                        + " reaches nobody, because every recipient is a disabled user; give it another recipient, or disable it",
                subscription.owner());
    }
}
