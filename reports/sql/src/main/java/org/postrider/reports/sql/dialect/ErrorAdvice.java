package org.postrider.reports.sql.dialect;

import java.util.Objects;
import java.util.stream.Stream;

/**
 * Says what an operator can do about an error.
 *
 * @param needsPerson whether waiting is of no use, whatever the error's state says
 */
public record ErrorAdvice(String advice, boolean needsPerson) {
    static final ErrorAdvice CHECK_LOGIN = byHand("check the data source's user and password");

    static ErrorAdvice byHand(String advice) {
        return new ErrorAdvice(advice, true);
    }

    /** Makes advice for an error that may also pass by itself. */
    static ErrorAdvice ifItLasts(String advice) {
        return new ErrorAdvice("if this lasts, " + advice, false);
    }

    /** Returns an error and all its causes, from the outside in. */
    public static Stream<Throwable> causes(Throwable error) {
        return Stream.iterate(error, Objects::nonNull, Throwable::getCause).limit(20);
    }

    static boolean isCausedBy(Throwable error, Class<? extends Throwable> type) {
        return causes(error).anyMatch(type::isInstance);
    }
}
