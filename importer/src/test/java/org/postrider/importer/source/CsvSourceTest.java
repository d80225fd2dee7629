package org.postrider.importer.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvSourceTest {
    private static final String ID = "2C2E9602-B396-46FE-9A95-DDD10C826658";

    @Test
    void aValueThatOnlyStartsWithAQuoteKeepsItsQuotesAndSparesTheOtherRows(@TempDir Path folder) throws IOException {
        String many = "x".repeat(20_000);
        Files.writeString(
                folder.resolve("Users.csv"),
                String.join(
                        "\r\n",
                        "UserID,UserName",
                        "1,\"Big\" Ana",
                        "2,\"Bo, \"\"B\"\"\"",
                        "3,5\" disk",
                        "4,\"two\nlines\"",
                        "5,\"" + many + "\"!"));
        List<String> read = new ArrayList<>();

        new CsvSource(folder, read::add).read(SourceTable.USERS, row -> read.add(row.text("UserName")), read::add);

        assertThat(read).containsExactly("\"Big\" Ana", "Bo, \"B\"", "5\" disk", "two\nlines", "\"" + many + "\"!");
    }

    @Test
    void aSeparatorInAPromptDoesNotShiftADataSourcesLink(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("DataSource.csv"),
                "DSID,ItemID,SubscriptionID,Name,Link,Prompt,Flags\n" + ID + ",item,NULL,shop,link,Name, please,3\n");

        assertThat(read(folder, SourceTable.DATA_SOURCE, "Name", "Link", "Flags"))
                .containsExactly("shop", "link", "3");
    }

    @Test
    void aSchedulesNameMayHoldTheSeparatorWhenAllColumnsAreExported(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("Schedule.csv"),
                String.join(",", SourceTable.SCHEDULE.neededColumns()) + ",Path\n" + ID
                        + ",Monday, early,2026-01-05 07:00:00,,4,,,1,2,,,,0,NULL\n");

        assertThat(read(folder, SourceTable.SCHEDULE, "Name", "DaysOfWeek")).containsExactly("Monday, early", "2");
    }

    private static List<String> read(Path folder, SourceTable table, String... columns) {
        List<String> read = new ArrayList<>();
        new CsvSource(folder, read::add)
                .read(table, row -> List.of(columns).forEach(it -> read.add(row.text(it))), read::add);
        return read;
    }
}
