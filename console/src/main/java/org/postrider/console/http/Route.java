package org.postrider.console.http;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.postrider.config.Role;
import org.postrider.reports.api.ReportException;

/**
 * A route says what the server answers, and to whom. Its handler is only called for a caller who has passed the checks.
 *
 * @param role the least that it takes; null if anybody may ask
 */
public record Route(
        HandlerType method,
        String path,
        Frontend frontend,
        @Nullable Role role,
        Work work) {
    /** Answers a request. */
    public interface Work {
        void answer(Context http) throws IOException, ReportException;
    }

    /** Answers a request of somebody who is known. */
    public interface Guarded {
        void answer(Context http, Caller caller) throws IOException, ReportException;
    }
}
