package org.postrider.queue.value;

import java.util.Map;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.postrider.schema.sql.Json;

/**
 * Samples of a run, for one address in place of all real destinations.
 *
 * @param limit how many at most
 */
public record Rehearsal(String to, int limit) {
    public static final int USUAL_LIMIT = 10;

    public String toJson() {
        return Json.write(plain());
    }

    /**
     * Reads what {@link #toJson} has written.
     *
     * @throws InvalidValueException for any other text
     */
    public static Rehearsal fromJson(String json) {
        Map<String, Value> values = Json.readParameters(json);
        if (!(values.get("to") instanceof Value.One address)
                || !(values.get("limit") instanceof Value.One most)
                || Words.parseInteger(most.text()) < 1) {
            throw new InvalidValueException("the column rehearsal is for postrider fire --to; leave it empty");
        }
        return new Rehearsal(Words.parseAddress(address.text()), Words.parseInteger(most.text()));
    }

    public Map<String, Object> plain() {
        return Map.of("to", to, "limit", limit);
    }
}
