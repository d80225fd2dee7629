package org.postrider.admin.json;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Times;
import org.postrider.model.text.Words;

/** A JSON object in the making, whose keys keep their order. */
public final class JsonObject {
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /** Times become ISO 8601, enum constants their labels, and an empty optional null. */
    public JsonObject put(String key, @Nullable Object value) {
        fields.put(key, plain(value));
        return this;
    }

    public Map<String, @Nullable Object> map() {
        return fields;
    }

    public static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Optional<?> maybe) {
            return plain(maybe.orElse(null));
        }
        if (value instanceof JsonObject object) {
            return object.fields;
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(JsonObject::plain).toList();
        }
        if (value instanceof Instant instant) {
            return Times.iso(instant);
        }
        if (value instanceof ZonedDateTime time) {
            return Times.iso(time);
        }
        if (value instanceof Path path) {
            return path.toString();
        }
        return value instanceof Enum<?> word ? Words.label(word) : value;
    }
}
