package org.postrider.cli.print;

import java.util.List;
import org.postrider.admin.json.DryRunJson;
import org.postrider.queue.value.NewRecord;
import org.postrider.schema.sql.Json;

/** Prints what an event would lead to. */
public final class DryRunView {
    private DryRunView() {}

    public static void print(List<NewRecord> records, Terminal terminal) {
        var table = new Table("NAME", "CHANNEL", "PARAMETERS", "WOULD");
        for (NewRecord record : records) {
            NewRecord.Queued work = record instanceof NewRecord.Queued it ? it : null;
            table.row(
                    record.origin().data(),
                    work == null ? null : work.channel(),
                    work == null ? null : Json.writeParameters(work.plan().parameters()),
                    DryRunJson.describe(record));
        }
        table.print(terminal);
        terminal.say("Nothing was queued.");
    }
}
