package org.postrider.queue.table;

import java.util.ArrayList;
import java.util.List;
import org.postrider.queue.value.NewRecord;
import org.postrider.schema.table.Tables;

/** Stores new records in batches as they are made, so that no number of them has to fit into memory. */
public final class NewRecords {
    private static final int RECORDS_AT_ONCE = 500;
    private static final long CHARACTERS_AT_ONCE = 4_000_000;

    private final History history;
    private final List<NewRecord> batch = new ArrayList<>();
    private long characters;

    public NewRecords(Tables tables) {
        history = History.in(tables);
    }

    public void add(NewRecord record) {
        batch.add(record);
        characters += record.characters();
        if (batch.size() == RECORDS_AT_ONCE || characters > CHARACTERS_AT_ONCE) {
            flush();
        }
    }

    /** Stores those that are still in memory. It must be called before the commit. */
    public void flush() {
        history.add(batch);
        batch.clear();
        characters = 0;
    }
}
