package org.postrider.admin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.User;
import org.postrider.model.text.Words;
import org.postrider.schema.Store;
import org.postrider.schema.table.Tables;
import org.postrider.schema.value.Finding;
import org.postrider.schema.value.Incident;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells people of each incident once, and once more when it is over, however many nodes are watching. */
public final class AlertSender {
    private static final Logger LOG = LoggerFactory.getLogger(AlertSender.class);
    private static final Duration TURN = Duration.ofMinutes(3);

    /** News is held while more keeps coming, but not for longer. */
    private static final Duration LONGEST_HELD = Duration.ofMinutes(1);

    /** Further victims of a cause that people know of are worth a mail only this often. */
    private static final Duration BETWEEN_UPDATES = Duration.ofHours(1);

    private static final int LONGEST_MESSAGE = 8_000;

    private final Store store;
    private final Messenger messenger;

    public AlertSender(Store store, Messenger messenger) {
        this.store = store;
        this.messenger = messenger;
    }

    /**
     * Compares what is found with what people have been told, and tells them the difference.
     *
     * @param kinds the kinds of finding to go by; incidents of others are left as they are
     * @param settling how long things must have been still before a message goes
     * @return how many incidents it told of
     * @throws IOException if the operators could not be told; the next call tries again
     */
    public int tell(Supplier<List<Finding>> findings, Set<Finding.Kind> kinds, Duration settling) throws IOException {
        if (!store.transaction(tables ->
                tables.counters().takeAlerting(tables.now(), tables.now().plus(TURN)))) {
            return 0;
        }
        try {
            List<Finding> found = findings.get().stream()
                    .filter(it -> kinds.contains(it.kind()))
                    .toList();
            List<Incident> news = news(store.transaction(tables -> follow(tables, found, kinds)), settling);
            if (!news.isEmpty()) {
                send(news);
            }
            return news.size();
        } finally {
            store.execute(tables -> tables.counters().holdAlerting(Instant.EPOCH));
        }
    }

    /** Brings the incidents up to date, and returns them. One that ends before anybody was told of it is forgotten. */
    private static List<Incident> follow(Tables tables, List<Finding> found, Set<Finding.Kind> kinds) {
        Map<String, Incident> known = new LinkedHashMap<>();
        tables.incidents().all().stream()
                .filter(it -> kinds.contains(it.finding().kind()))
                .forEach(it -> known.put(it.finding().digest(), it));
        Set<Incident> before = Set.copyOf(known.values());
        Map<String, Incident> after = new LinkedHashMap<>();
        for (Finding finding : oneForEachIncident(found)) {
            Incident old = known.get(finding.digest());
            Instant toldAt = old == null ? null : old.alertedAt();
            boolean goesOn = toldAt != null && !isWorthTellingAgain(finding, toldAt, tables.now());
            after.put(
                    finding.digest(),
                    goesOn
                            ? new Incident(requireNonNull(old).finding(), old.changedAt(), old.alertedAt(), false)
                            : new Incident(finding, old == null ? tables.now() : old.changedAt(), null, false));
        }
        known.keySet().removeAll(after.keySet());
        known.values().stream()
                .filter(gone -> gone.alertedAt() != null)
                .forEach(gone -> after.put(
                        gone.finding().digest(),
                        gone.over() ? gone : new Incident(gone.finding(), tables.now(), gone.alertedAt(), true)));
        tables.incidents()
                .delete(known.values().stream()
                        .filter(gone -> gone.alertedAt() == null)
                        .toList());
        tables.incidents()
                .save(after.values().stream().filter(it -> !before.contains(it)).toList());
        return List.copyOf(after.values());
    }

    /** An old debt must not keep people from hearing that the same subscription has failed again. */
    private static boolean isWorthTellingAgain(Finding finding, Instant toldAt, Instant now) {
        Instant grewAt = finding.grewAt();
        return grewAt != null
                && grewAt.isAfter(toldAt)
                && !toldAt.plus(BETWEEN_UPDATES).isAfter(now);
    }

    /** A subject's failures are one incident, whatever their causes. They come oldest first, and the newest leads. */
    private static Collection<Finding> oneForEachIncident(List<Finding> found) {
        Map<String, Finding> byDigest = new LinkedHashMap<>();
        found.forEach(finding -> byDigest.merge(
                finding.digest(),
                finding,
                (older, newer) -> new Finding(
                        newer.kind(),
                        newer.subject(),
                        newer.cause(),
                        Words.cut(newer.message() + "\n  Also " + older.message(), LONGEST_MESSAGE),
                        newer.owner(),
                        older.count() + newer.count(),
                        newer.grewAt())));
        return byDigest.values();
    }

    private List<Incident> news(List<Incident> incidents, Duration settling) {
        Instant now = store.clock().instant();
        Set<String> knownCauses = incidents.stream()
                .filter(it ->
                        !it.over() && it.alertedAt() != null && it.finding().kind() == Finding.Kind.FAILURE)
                .map(it -> it.finding().cause())
                .collect(toSet());
        List<Incident> pending = incidents.stream()
                .filter(it -> it.over() || it.alertedAt() == null)
                .toList();
        Set<String> toldLately = incidents.stream()
                .filter(it -> it.alertedAt() != null
                        && it.alertedAt().plus(BETWEEN_UPDATES).isAfter(now))
                .map(it -> it.finding().cause())
                .collect(toSet());
        List<Instant> worthTelling = pending.stream()
                .filter(it -> !knownCauses.contains(it.finding().cause())
                        || (it.over()
                                ? !it.changedAt().plus(BETWEEN_UPDATES).isAfter(now)
                                : !toldLately.contains(it.finding().cause())))
                .map(Incident::changedAt)
                .toList();
        boolean ripe = !worthTelling.isEmpty()
                && (!Collections.max(worthTelling).plus(settling).isAfter(now)
                        || Collections.min(worthTelling).plus(LONGEST_HELD).isBefore(now));
        return ripe ? pending : List.of();
    }

    private void send(List<Incident> news) throws IOException {
        AlertText text = text(news);
        messenger.toOperators(text.subject(), text.body());
        Catalog catalog = store.patiently(tables -> {
            tables.incidents().delete(news.stream().filter(Incident::over).toList());
            tables.incidents()
                    .save(news.stream()
                            .filter(it -> !it.over())
                            .map(it -> new Incident(it.finding(), it.changedAt(), tables.now(), false))
                            .toList());
            return tables.catalog();
        });
        news.stream()
                .filter(it -> it.finding().owner() != null)
                .collect(groupingBy(it -> requireNonNull(it.finding().owner())))
                .forEach((owner, own) -> catalog.findUser(owner)
                        .filter(user -> !user.disabled())
                        .map(User::email)
                        .ifPresent(address -> tellOwner(address, text(own))));
    }

    /** The operators know already, so an owner's dead address must not have them told again. */
    private void tellOwner(String address, AlertText text) {
        try {
            messenger.toOwner(address, text.subject(), text.body());
        } catch (IOException e) {
            LOG.warn("The alert for {} could not be sent: {}", address, e.getMessage());
        }
    }

    private static AlertText text(List<Incident> incidents) {
        return AlertText.of(
                incidents.stream()
                        .filter(it -> !it.over())
                        .map(Incident::finding)
                        .toList(),
                incidents.stream().filter(Incident::over).map(Incident::finding).toList());
    }
}
