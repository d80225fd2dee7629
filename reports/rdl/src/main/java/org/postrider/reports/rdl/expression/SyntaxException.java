package org.postrider.reports.rdl.expression;

/** Text that is not Visual Basic, or not the part of it that is understood here. */
public final class SyntaxException extends RuntimeException {
    private final int line;

    SyntaxException(String message, int line) {
        super(message, null, false, false);
        this.line = line;
    }

    /** Within the text, from 0. */
    public int line() {
        return line;
    }
}
