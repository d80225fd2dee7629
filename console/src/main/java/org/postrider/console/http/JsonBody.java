package org.postrider.console.http;

import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.json.JsonMapper;

/** Reads a request's JSON object. A null is refused: it is most often an unset variable, and a default would be wrong. */
public final class JsonBody {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();
    private static final int DEEPEST = 10;

    private JsonBody() {}

    /** Reads the body as maps, lists and texts. A missing body counts as an empty object. */
    public static Map<String, Object> read(Context http) {
        Input.refuseQuery(http);
        try (JsonParser parser = JSON.createParser(Bodies.text(http, "the body", Bodies.LARGEST))) {
            JsonToken first = parser.nextToken();
            Map<String, Object> keys =
                    first == null ? Map.of() : first == JsonToken.START_OBJECT ? object(parser, 1) : null;
            if (keys == null || parser.nextToken() != null) {
                throw new InvalidValueException("the body must be one JSON object");
            }
            return keys;
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            // What follows in brackets is about Jackson's own settings.
            String why = e.getOriginalMessage().replaceFirst("(?s) \\((not recognized|start marker).*", "");
            throw new InvalidValueException(
                    "the body is not JSON" + (at == null ? "" : " at " + at.getLineNr() + ":" + at.getColumnNr()) + ": "
                            + Words.cut(why, 200),
                    e);
        }
    }

    private static Map<String, Object> object(JsonParser parser, int depth) {
        Map<String, Object> object = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            object.put(key, value(parser, key, depth));
        }
        return object;
    }

    /** Scalars stay the text that was sent, as they do in YAML. */
    private static Object value(JsonParser parser, String key, int depth) {
        if (parser.currentToken() == JsonToken.VALUE_NULL || depth > DEEPEST) {
            throw new InvalidValueException(
                    Words.quote(key) + " is null, or nested too deeply; give it a value, or leave it out");
        }
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            return parser.currentToken() == JsonToken.START_OBJECT ? object(parser, depth + 1) : parser.getString();
        }
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(parser, key, depth + 1));
        }
        return items;
    }
}
