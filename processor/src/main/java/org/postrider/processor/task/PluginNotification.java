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
import org.postrider.model.definition.User;
import org.postrider.queue.value.Recipient;
import org.postrider.queue.value.Status;
import org.postrider.reports.runner.Permission;
import org.postrider.schema.sql.Texts;

/** A notification as its plugin sees it during one attempt. */
final class PluginNotification implements Notification {

    private final Attempt attempt;
    private final List<ReportFile> files;
    private final List<Report> reports;
    private final Overtaking overtaking;

    PluginNotification(Attempt attempt, List<ReportFile> files, List<? extends Report> reports) {
        this.attempt = attempt;
        this.files = List.copyOf(files);
        this.reports = List.copyOf(reports);
        overtaking = new Overtaking(attempt);
    }

    /** The microsecond of its creation tells it from the same number in another installation. */
    @Override
    public String id() {
        return attempt.record().id() + "-"
                + Texts.digest(attempt.record().createdAt() + subscription()).substring(0, 16);
    }

    @Override
    public String subscription() {
        return requireNonNull(attempt.record().subject().subscription());
    }

    @Override
    public Owner owner() {
        String name = Permission.owner(attempt.current(), attempt.record().subject());
        return new Owner(name, attempt.current().findUser(name).map(User::email));
    }

    @Override
    public ZonedDateTime due() {
        return attempt.record().origin().due();
    }

    @Override
    public int attempt() {
        return attempt.record().attempts() + 1;
    }

    /** A fresh replay gives the record another run. */
    @Override
    public String edition() {
        return Long.toString(requireNonNull(attempt.record().run()).id());
    }

    @Override
    public long handover() {
        return attempt.lease().claim().fence();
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
        return attempt.state().userData();
    }

    @Override
    public void setStatus(String message) {
        attempt.state().setStatus(message);
    }

    @Override
    public void setTarget(String target) {
        attempt.state().setTarget(target);
    }

    @Override
    public boolean isOwed(String recipient) {
        return attempt.state().isOwed(recipient);
    }

    @Override
    public void setResult(String recipient, RecipientResult result, String reply) {
        Status status = switch (result) {
            case DELIVERED -> Status.DELIVERED;
            case DEFERRED -> Status.RETRYING;
            case REFUSED -> Status.FAILED;
        };
        attempt.state().set(new Recipient(recipient, status, reply));
    }

    @Override
    public void checkpoint() throws IOException {
        attempt.checkpoint();
    }

    @Override
    public boolean isOvertaken() {
        return overtaking.isOvertaken();
    }

    Overtaking overtaking() {
        return overtaking;
    }
}
