package org.postrider.model.text;

/** A value that somebody typed cannot be used. The message names the value and the cure; the caller adds the place. */
public final class InvalidValueException extends RuntimeException {
    public InvalidValueException(String message) {
        super(message);
    }

    public InvalidValueException(String message, Throwable cause) {
        super(message, cause);
    }
}
