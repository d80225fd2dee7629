package org.postrider.reports.rdl.vb;

/** This stands for what would be a .NET exception. Code can catch it, and a text box shows it as #Error. */
public final class EvaluationException extends RuntimeException {
    public EvaluationException(String message) {
        super(message, null, false, false);
    }
}
