package org.postrider.processor;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.concurrent.Callable;
import org.slf4j.MDC;

/** Marks every line that this thread logs, a plugin's and a library's too, with what it is working on. */
public final class LogContext {
    /** This is the id that {@code show record} takes. */
    public static final String RECORD = "record";

    private LogContext() {}

    public static void forRecord(long id, Runnable work) {
        within(RECORD, id, work);
    }

    public static void forEvent(long id, Runnable work) {
        within("event", id, work);
    }

    /** Wraps some work so that another thread does it with this thread's log context. */
    public static <T> Callable<T> carriedInto(Callable<T> work) {
        Map<String, String> marks = MDC.getCopyOfContextMap();
        return () -> {
            MDC.setContextMap(requireNonNullElse(marks, Map.of()));
            try {
                return work.call();
            } finally {
                MDC.clear();
            }
        };
    }

    private static void within(String key, long id, Runnable work) {
        MDC.put(key, Long.toString(id));
        try {
            work.run();
        } finally {
            MDC.remove(key);
        }
    }
}
