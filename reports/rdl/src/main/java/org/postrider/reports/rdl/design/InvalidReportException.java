package org.postrider.reports.rdl.design;

import org.postrider.model.text.InvalidValueException;

/** Says where a file is not a valid report. It is the cause of the {@link InvalidValueException} that reports this. */
public final class InvalidReportException extends RuntimeException {
    private final transient Finding finding;

    private InvalidReportException(Finding finding) {
        super(finding.toString(), null, false, false);
        this.finding = finding;
    }

    public static InvalidValueException at(SourceLocation place, String message) {
        return new InvalidValueException(place.say(message), new InvalidReportException(new Finding(place, message)));
    }

    public Finding finding() {
        return finding;
    }
}
