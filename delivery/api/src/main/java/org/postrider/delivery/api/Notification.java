package org.postrider.delivery.api;

import java.io.IOException;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;

/** One report run on its way to one destination. It is valid for one attempt. */
public interface Notification {
    /**
     * Returns an id of letters, digits and hyphens. It is the same in every attempt and replay, and unique across
     * installations.
     */
    String id();

    String subscription();

    Owner owner();

    /** Returns the time at which the run was due, in its zone. */
    ZonedDateTime due();

    /** Attempts count from 1. An attempt that a crash cut off, or that was throttled, is made again under the same number. */
    int attempt();

    /**
     * Handovers count from 1, and rise each time that a node takes up this delivery, even where {@link #attempt} does
     * not. Above 1, an earlier holder may have left something behind, or may even be stalled and still at work.
     */
    long handover();

    /**
     * Returns a text that changes when {@code replay --fresh} has the reports queried again. The user data outlasts
     * that, so what it names may have been made from other files: see {@link Edition}.
     */
    default String edition() {
        return "";
    }

    /** There is at least one report. */
    List<Report> reports();

    /** Returns the files that the subscription asks for: each of its reports in each of the destination's formats. */
    List<ReportFile> files();

    /** Returns one of the {@link #files}. They have all been rendered before the attempt begins. */
    default Rendering render(ReportFile file) throws IOException {
        return reports().stream()
                .filter(report -> report.name().equals(file.reportName()))
                .findFirst()
                .orElseThrow()
                .render(file.format());
    }

    /**
     * Returns the {@code deliver} entry's settings, with their placeholders filled in. With several reports, the first
     * one's values are used.
     */
    Settings settings();

    /**
     * Returns the plugin's own notes, which it may change at will. They are saved when the attempt ends, and given to
     * the next.
     */
    Map<String, String> userData();

    /** Says how the attempt is going. The history shows it after a {@link #checkpoint}, and if the plugin throws. */
    void setStatus(String message);

    /** Corrects the {@linkplain Destination#target target}, as when a file had to take another name. */
    void setTarget(String target);

    /** Returns false if this recipient has the report already, refused it for good, or must not get it. */
    boolean isOwed(String recipient);

    /** Notes how one of the {@linkplain Destination#recipients recipients} fared, with the server's words. */
    void setResult(String recipient, RecipientResult result, String reply);

    /**
     * Saves user data, status and recipients' results now, so that they survive a crash. Call it before a step that
     * must not happen twice.
     *
     * @throws IOException if the attempt has been given up, or as a {@link TakenOverException} if another node has the
     *     notification; stop, and let the exception pass
     */
    void checkpoint() throws IOException;

    /**
     * Tells whether this comes late, as a retry or a replay does, and a later run has delivered to the same target, or
     * may have. Ask just before replacing something, and mark that as a commit with the {@link #guard}.
     *
     * @throws java.util.concurrent.CancellationException if another run to that target is under way; let it pass, and
     *     the attempt is made again soon without using a retry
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
