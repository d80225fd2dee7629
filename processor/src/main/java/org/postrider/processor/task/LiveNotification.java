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
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;
import org.postrider.model.definition.Subscription;
import org.postrider.model.definition.User;
import org.postrider.queue.table.HistorySearch;
import org.postrider.queue.value.Recipient;
import org.postrider.queue.value.Status;
import org.postrider.reports.runner.Permission;
import org.postrider.schema.sql.Texts;

/** A notification as its plugin sees it during one attempt. */
final class LiveNotification implements Notification {
    private final Attempt turn;
    private final List<ReportFile> files;
    private final List<Report> reports;

    LiveNotification(Attempt turn, List<ReportFile> files, List<? extends Report> reports) {
        this.turn = turn;
        this.files = List.copyOf(files);
        this.reports = List.copyOf(reports);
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
        return reports;
    }

    @Override
    public List<ReportFile> files() {
        return files;
    }

    @Override
    public Settings settings() {
        return files.get(0).settings();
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

    /** A first attempt has kept its place, unless its run waited for a condition or makes up for an earlier one. */
    @Override
    public boolean isOvertaken() {
        boolean wasInTurn = turn.lease().claim().lane() != null
                && turn.record().attempts() == 0
                && turn.subscription().map(Subscription::when).isEmpty();
        return turn.shop()
                .store()
                .patiently(tables -> (!wasInTurn
                                || HistorySearch.in(tables).isMadeUp(subscription(), due().toInstant()))
                        && HistorySearch.in(tables).isOvertaken(turn.record().id()));
    }
}
