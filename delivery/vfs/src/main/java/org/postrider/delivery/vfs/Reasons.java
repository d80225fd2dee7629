package org.postrider.delivery.vfs;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Puts a failure into plain words. Libraries wrap those several times over. */
final class Reasons {
    private Reasons() {}

    static boolean isFinal(IOException e) {
        return causes(e).anyMatch(RefusedException.class::isInstance);
    }

    /** Returns the innermost cause's words, without the temporary file's name. */
    static String of(IOException e) {
        Throwable cause = causes(e).reduce(e, (outer, inner) -> inner);
        if (cause instanceof AccessDeniedException) {
            return "Permission denied";
        }
        if (cause instanceof SocketTimeoutException || cause instanceof TimeoutException) {
            return "no answer within the channel's timeout";
        }
        if (cause instanceof UnknownHostException) {
            return "the host is unknown";
        }
        String message = cause instanceof FileSystemException known ? known.getReason() : cause.getMessage();
        return requireNonNullElse(message, cause.getClass().getSimpleName())
                .strip()
                .replaceFirst("^/.*\\.tmp \\((.*)\\)$", "$1");
    }

    private static Stream<Throwable> causes(Throwable e) {
        return Stream.iterate(e, Objects::nonNull, Throwable::getCause);
    }
}
