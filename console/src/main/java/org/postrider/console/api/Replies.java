package org.postrider.console.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.util.Objects;
import java.util.function.Function;
import org.postrider.admin.json.JsonObject;
import org.postrider.console.http.Urls;
import org.postrider.console.service.ResultPage;
import org.postrider.schema.sql.Json;

/** Writes the API's answers. */
final class Replies {
    private Replies() {}

    static void json(Context http, Object value) {
        http.contentType("application/json").result(bytes(value));
    }

    /** Writes a plain array, as the command line prints it. A header links to the next page, relative to this one. */
    static <T> void page(Context http, ResultPage<T> slice, Function<T, JsonObject> json) {
        if (slice.next() != null) {
            http.header(
                    "Link",
                    "<" + http.path().replaceFirst(".*/(?=[^/])", "").replace("/", "")
                            + Urls.queryWith(http, ResultPage.CURSOR, slice.next()) + ">; rel=\"next\"");
        }
        json(http, slice.items().stream().map(json).toList());
    }

    static byte[] bytes(Object value) {
        return (Json.write(Objects.requireNonNull(JsonObject.plain(value))) + "\n").getBytes(UTF_8);
    }
}
