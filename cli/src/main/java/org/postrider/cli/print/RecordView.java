package org.postrider.cli.print;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Stream;
import org.postrider.admin.Selection;

/** Prints records of the history. */
public final class RecordView {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ssXXX", Locale.ROOT);

    private RecordView() {}

    public static String time(ZonedDateTime time) {
        return TIME.format(time);
    }

    public static String time(Instant instant) {
        return time(instant.atZone(ZoneId.systemDefault()));
    }

    public static Table table(Stream<Selection.Entry> entries) {
        var table = new Table("ID", "DUE", "SUBSCRIPTION", "CHANNEL", "STATUS", "ATTEMPTS", "MESSAGE");
        entries.map(Selection.Entry::record)
                .forEach(record -> table.row(
                        record.id(),
                        time(record.origin().due()),
                        record.name(),
                        record.channel(),
                        record.status().label(),
                        record.attempts(),
                        record.summary()));
        return table;
    }
}
