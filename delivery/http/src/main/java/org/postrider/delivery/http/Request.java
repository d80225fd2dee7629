package org.postrider.delivery.http;

import java.net.URI;
import java.util.HashMap;
import java.util.Map;

/**
 * One HTTP request.
 *
 * @param readsReply false for a receiver whose reply may be endless, or repeat a secret
 */
public record Request(String method, URI url, Map<String, String> headers, Body body, boolean readsReply) {
    public Request {
        headers = Map.copyOf(headers);
    }

    public static Request of(String method, URI url) {
        return of(method, url, Body.NONE);
    }

    public static Request of(String method, URI url, Body body) {
        return new Request(method, url, Map.of(), body, true);
    }

    /** Returns a copy with one more header. */
    public Request with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Request(method, url, more, body, readsReply);
    }

    /** Shows neither path nor headers, since they can hold secrets. */
    @Override
    public String toString() {
        return method + " " + Urls.origin(url);
    }
}
