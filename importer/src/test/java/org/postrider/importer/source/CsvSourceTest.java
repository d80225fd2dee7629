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
}
