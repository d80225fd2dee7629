package org.postrider.reports.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.DataOutputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.Rows;
import org.postrider.schema.sql.Texts;

class RecordedRowsTest {
    @Test
    void storedRowsEndWithACancellationAsAQuerysDo() throws Exception {
        var cancellation = new Cancellation();
        try (var recording = new Spool()) {
            var out = new DataOutputStream(recording.output());
            out.writeByte(RecordedRows.FORMAT);
            out.writeUTF("2027-01-04T07:00Z");
            out.writeUTF(Texts.digest(""));
            out.writeInt(0);
            out.writeBoolean(true);
            out.writeBoolean(true);
            out.writeBoolean(false);
            Rows rows = new RecordedRows(recording, cancellation).query(new Query("dw", "SELECT", Map.of(), null));
            assertThat(rows.next()).isTrue();

            cancellation.cancel();

            assertThatThrownBy(rows::next).hasMessage("the report was cancelled");
        }
    }
}
