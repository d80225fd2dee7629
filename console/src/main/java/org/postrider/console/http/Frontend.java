package org.postrider.console.http;

import io.javalin.http.Context;

/** A frontend is one way in, with its own means of telling who calls and of saying no. */
public interface Frontend {
    /**
     * Finds out who is calling.
     *
     * @throws Refusal if they have not shown that
     */
    Caller identify(Context http);

    void refuse(Context http, Refusal refusal);
}
