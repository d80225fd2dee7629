package org.postrider.reports.rdl.scope;

import org.postrider.reports.api.ReportException;
import org.postrider.reports.rdl.design.SourceLocation;

/** Ends a rendering. It passes through the interpreter, where no Code can catch it. */
public final class RenderFailure extends RuntimeException {
    private final ReportException reason;

    public RenderFailure(ReportException reason) {
        super(reason.getMessage(), reason, false, false);
        this.reason = reason;
    }

    public RenderFailure(SourceLocation place, String message) {
        this(ReportException.permanent(place.say(message), null));
    }

    public ReportException reason() {
        return reason;
    }
}
