package org.postrider.compare;

import java.util.List;
import java.util.stream.Stream;
import org.postrider.model.definition.Aliases;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Subscription;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** Chooses the subscriptions to compare. */
public final class SubscriptionSelector {
    private SubscriptionSelector() {}

    /**
     * Selects the subscriptions that are named, directly or through one of their reports. Without names, it selects all
     * that have an old id or whose report has an old path.
     *
     * @throws InvalidValueException if a name is unknown, or there are none
     */
    public static List<Subscription> subscriptions(Catalog catalog, List<String> names) {
        List<Subscription> all = catalog.names(Kind.SUBSCRIPTION).stream()
                // Without names, all are asked for, and one that cannot be read must not be missed.
                .filter(name -> names.isEmpty()
                        || names.contains(name)
                        || catalog.findReadable(new Key(Kind.SUBSCRIPTION, name))
                                .isPresent())
                .map(catalog::subscription)
                .toList();
        List<Subscription> chosen = names.isEmpty()
                ? all.stream().filter(it -> isImported(it, catalog)).toList()
                : names.stream()
                        .flatMap(name -> named(name, all, catalog).stream())
                        .distinct()
                        .toList();
        if (chosen.isEmpty()) {
            throw new InvalidValueException(
                    "no subscription comes from SSRS; apply what import ssrs wrote, or give its definitions with --from");
        }
        return chosen;
    }

    private static boolean isImported(Subscription subscription, Catalog catalog) {
        return subscription.aliases().stream().anyMatch(Aliases::isGuid)
                || subscription.reports().stream().map(catalog::report).anyMatch(it -> it.ssrsPath() != null);
    }

    private static List<Subscription> named(String typed, List<Subscription> all, Catalog catalog) {
        String subscription = catalog.nameOf(Kind.SUBSCRIPTION, typed);
        String report = catalog.nameOf(Kind.REPORT, typed);
        List<Subscription> found = all.stream()
                .filter(it -> it.name().equals(subscription) || it.reports().contains(report))
                .toList();
        if (found.isEmpty()) {
            List<String> reports = catalog.names(Kind.REPORT);
            throw new InvalidValueException(
                    reports.contains(report)
                            ? "report " + Words.quote(report) + " has no subscription"
                            : Words.unknown(
                                    "subscription or report",
                                    typed,
                                    Stream.concat(catalog.names(Kind.SUBSCRIPTION).stream(), reports.stream())
                                            .toList()));
        }
        return found;
    }
}
