package org.postrider.processor.channel;

import java.io.IOException;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Owner;
import org.postrider.delivery.api.RecipientResult;
import org.postrider.delivery.api.Report;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;

/** A notification that can be taken away from its plugin, whose thread may run on after the attempt has ended. */
final class GuardedNotification implements Notification {
    /** This note is kept among the plugin's, hidden from the plugin, so that it lasts from one attempt to the next. */
    static final String IN_DOUBT = "postrider.inDoubt";

    private final Notification notification;
    private final LiveGuard guard;
    private final List<Report> reports;
    private final Map<String, String> userData;
    private final boolean wasInDoubt;
    private volatile boolean guardTaken;
    private boolean ended;

    GuardedNotification(Notification notification, LiveGuard guard) {
        this.notification = notification;
        this.guard = guard;
        reports = notification.reports().stream()
                .<Report>map(report -> new GuardedReport(report, guard))
                .toList();
        userData = new ConcurrentHashMap<>(notification.userData());
        wasInDoubt = userData.remove(IN_DOUBT) != null;
    }

    /** Tells whether an earlier attempt may have delivered it. */
    boolean wasInDoubt() {
        return wasInDoubt;
    }

    /** Tells whether the plugin marks its commits. */
    boolean isGuardTaken() {
        return guardTaken;
    }

    /** Runs an action while no checkpoint is on its way to the store. */
    synchronized void betweenCheckpoints(Runnable action) {
        action.run();
    }

    /** Hands the plugin's notes back. Nothing that the plugin does afterwards reaches the record. */
    synchronized void end(boolean inDoubt) {
        ended = true;
        handBackNotes(inDoubt);
    }

    @Override
    public AttemptGuard guard() {
        guardTaken = true;
        return guard;
    }

    @Override
    public synchronized void checkpoint() throws IOException {
        guard.requireNotGivenUp();
        if (ended) {
            throw new IOException("the attempt has ended");
        }
        handBackNotes(wasInDoubt);
        notification.checkpoint();
        // The store may have taken so long that the step which this checkpoint leads to must not be taken any more.
        guard.requireNotGivenUp();
    }

    @Override
    public Map<String, String> userData() {
        return userData;
    }

    @Override
    public synchronized void setStatus(String message) {
        if (!ended) {
            notification.setStatus(message);
        }
    }

    @Override
    public synchronized void setTarget(String target) {
        if (!ended) {
            notification.setTarget(target);
        }
    }

    @Override
    public synchronized void setResult(String recipient, RecipientResult result, String reply) {
        if (!ended) {
            notification.setResult(recipient, result, reply);
        }
    }

    @Override
    public boolean isOwed(String recipient) {
        return notification.isOwed(recipient);
    }

    @Override
    public List<Report> reports() {
        return reports;
    }

    @Override
    public String id() {
        return notification.id();
    }

    @Override
    public String subscription() {
        return notification.subscription();
    }

    @Override
    public Owner owner() {
        return notification.owner();
    }

    @Override
    public ZonedDateTime due() {
        return notification.due();
    }

    @Override
    public int attempt() {
        return notification.attempt();
    }

    @Override
    public String edition() {
        return notification.edition();
    }

    @Override
    public long handover() {
        return notification.handover();
    }

    @Override
    public List<ReportFile> files() {
        return notification.files();
    }

    @Override
    public Settings settings() {
        return notification.settings();
    }

    @Override
    public boolean isOvertaken() {
        return notification.isOvertaken();
    }

    private void handBackNotes(boolean inDoubt) {
        Map<String, String> notes = new HashMap<>(userData);
        if (inDoubt) {
            notes.put(IN_DOUBT, "true");
        }
        notification.userData().keySet().retainAll(notes.keySet());
        notification.userData().putAll(notes);
    }
}
