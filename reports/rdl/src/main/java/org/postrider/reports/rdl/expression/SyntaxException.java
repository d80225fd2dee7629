package org.postrider.reports.rdl.expression;

/** The text is not Visual Basic, or is outside the part of it that is understood here. */
public final class SyntaxException extends RuntimeException {
    private final int line;

    SyntaxException(String message, int line) {
        super(message, null, false, false);
        this.line = line;
    }

    /** Returns the line within the text, counted from 0. */
    public int line() {
        return line;
    }
}
