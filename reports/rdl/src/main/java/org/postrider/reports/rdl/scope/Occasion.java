package org.postrider.reports.rdl.scope;

import java.time.LocalDateTime;

/**
 * What a report and its subreports share.
 *
 * @param now what Now, Today and ExecutionTime say
 * @param format SSRS's name for it, such as EXCELOPENXML
 * @param unfolds whether what a reader could unfold on the screen is shown
 */
public record Occasion(
        LocalDateTime now,
        String user,
        String format,
        boolean unfolds,
        Warnings warnings,
        Memory memory,
        Brake brake) {}
