package org.postrider.delivery.api;

import java.io.IOException;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;

/** One report run on its way to one destination. It is valid for one attempt. */
public interface Notification {
    /** The same in every attempt and replay, and unique across installations: letters, digits and hyphens. */
    String id();

    String subscription();

    Owner owner();

    /** When the run was due, in its zone. */
    ZonedDateTime due();

    /** From 1. An attempt that a crash cut off is made again under the same number. */
    int attempt();

    /**
     * From 1, and higher each time that a node takes up this notification, even where {@link #attempt} is not. Above
     * 1, an earlier holder may have left something behind, or may even be stalled and still at work.
     */
    long handover();

    /** At least one. */
    List<Report> reports();

    /** What the subscription asks for: each of its reports in each of the destination's formats. */
    List<ReportFile> files();

    /** One of the {@link #files}. They have all been rendered before the attempt begins. */
    default Rendering render(ReportFile file) throws IOException {
        return reports().stream()
                .filter(report -> report.name().equals(file.reportName()))
                .findFirst()
                .orElseThrow()
                .render(file.format());
    }

    /** The {@code deliver} entry's settings, with their placeholders filled in; of several reports, for the first. */
    Settings settings();

    /** The plugin's own notes, to change at will. They are saved when the attempt ends, and given to the next. */
    Map<String, String> userData();

    /** Says how the attempt is going. The history shows it after a {@link #checkpoint}, and if the plugin throws. */
    void setStatus(String message);

    /** Corrects the {@linkplain Destination#target target}, as when a file had to take another name. */
    void setTarget(String target);

    /** False if this recipient has the report already, refused it for good, or must not get it. */
    boolean isOwed(String recipient);

    /** Notes how one of the {@linkplain Destination#recipients recipients} fared, with the server's words. */
    void setResult(String recipient, RecipientResult result, String reply);

    /**
     * Saves user data, status and recipients' results now, so that they survive a crash. Call it before a step that
     * must not happen twice.
     *
     * @throws IOException if another node has taken the notification over, or the attempt has been given up; stop, and
     *     let the exception pass
     */
    void checkpoint() throws IOException;

    /**
     * True if this comes late, as a retry or a replay does, and a later run has delivered to the same target or is doing so. Ask just
     * before replacing something.
     */
    boolean isOvertaken();

    /**
     * The means to stop this attempt cleanly. A plugin that does not ask for it is only interrupted and cut off from
     * its reports and checkpoints, so its record has to say that the report may have arrived.
     */
    default AttemptGuard guard() {
        return AttemptGuard.NONE;
    }
}
