package org.postrider.admin.json;

import org.postrider.admin.Tally;

/** What became of the records that an operator selected, for programs. */
public final class TallyJson {
    private TallyJson() {}

    public static JsonObject of(String done, Tally tally, boolean dryRun) {
        return new JsonObject()
                .put("dryRun", dryRun)
                .put("selected", tally.total())
                .put(done, tally.done().size() + tally.events())
                .put("ids", tally.done())
                .put("left", tally.left());
    }
}
