package org.postrider.processor.task;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Owner;
import org.postrider.delivery.api.RecipientResult;
import org.postrider.delivery.api.Report;
import org.postrider.delivery.api.Settings;
import org.postrider.model.definition.User;
import org.postrider.reports.runner.Permission;
import org.postrider.schema.table.Recipient;
import org.postrider.schema.table.Status;
import org.postrider.schema.table.Texts;

/** A notification as its plugin sees it during one attempt. */
final class LiveNotification implements Notification {
    private final Turn turn;
    private final Settings settings;
    private final Report report;

    LiveNotification(Turn turn, Settings settings, Report report) {
        this.turn = turn;
        this.settings = settings;
        this.report = report;
    }

    /** The microsecond of its creation tells it from the same number in another installation. */
    @Override
    public String id() {
        return turn.record().id() + "-"
                + Texts.digest(turn.record().createdAt() + subscription()).substring(0, 16);
    }

    @Override
    public String subscription() {
        return requireNonNull(turn.record().subject().subscription());
    }

    @Override
    public Owner owner() {
        String name = Permission.owner(turn.current(), turn.record().subject());
        return new Owner(name, turn.current().findUser(name).map(User::email));
    }

    @Override
    public ZonedDateTime due() {
        return turn.record().origin().due();
    }

    @Override
    public int attempt() {
        return turn.record().attempts() + 1;
    }

    @Override
    public long handover() {
        return turn.lease().claim().fence();
    }

    @Override
    public List<Report> reports() {
        return List.of(report);
    }

    @Override
    public String format() {
        return turn.plan().format().name();
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public Map<String, String> userData() {
        return turn.findings().userData();
    }

    @Override
    public void setStatus(String message) {
        turn.findings().setStatus(message);
    }

    @Override
    public void setTarget(String target) {
        turn.findings().setTarget(target);
    }

    @Override
    public boolean isOwed(String recipient) {
        return turn.findings().isOwed(recipient);
    }

    @Override
    public void setResult(String recipient, RecipientResult result, String reply) {
        Status status = switch (result) {
            case DELIVERED -> Status.DELIVERED;
            case DEFERRED -> Status.RETRYING;
            case REFUSED -> Status.FAILED;
        };
        turn.findings().set(new Recipient(recipient, status, reply));
    }

    @Override
    public void checkpoint() throws IOException {
        turn.checkpoint();
    }

    /** A first attempt has kept its place in its lane, so whatever ran before it was meant to. */
    @Override
    public boolean isOvertaken() {
        boolean hasKeptItsPlace =
                turn.lease().claim().lane() != null && turn.record().attempts() == 0;
        return !hasKeptItsPlace
                && turn.shop()
                        .store()
                        .patiently(tables ->
                                tables.search().isOvertaken(turn.record().id()));
    }
}
