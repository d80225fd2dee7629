package org.postrider.importer.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportFileTest {
    private static final String PLAIN = "UserID,UserName\r\n" + "1,ana\r\n".repeat(20_000);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "windows-1252, false",
        "UTF-8, false",
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, false",
        "UTF-32LE, true"
    })
    void oneAccentAtTheEndOfALongFileIsReadAsItWasSaved(Charset encoding, boolean hasMark) throws IOException {
        String text = PLAIN + "2,Müller – 5 €";

        assertThat(read(save(((hasMark ? "\uFEFF" : "") + text).getBytes(encoding))))
                .isEqualTo(text);
    }

    @Test
    void aMarkAloneIsAnEmptyTable() throws IOException {
        assertThat(read(save(new byte[] {(byte) 0xFF, (byte) 0xFE}))).isEmpty();
    }

    @Test
    void aDamagedFileOfUtf8IsNotTakenForACodePage() throws IOException {
        Path file = save((PLAIN + "2,Müller\r\n3,Pe").getBytes(UTF_8));
        Files.write(file, new byte[] {(byte) 0xF1, 'a'}, StandardOpenOption.APPEND);

        assertThatThrownBy(() -> read(file)).hasMessageContaining("Users.csv:20003:5: this character is not UTF-8");
    }

    @Test
    void aByteThatTheWesternCodePageLacksIsRefused() throws IOException {
        Path file = save((PLAIN + "2,Müller").getBytes(Charset.forName("IBM850")));

        assertThatThrownBy(() -> read(file))
                .hasMessageContaining("Users.csv:20002:4: this character is not windows-1252");
    }

    private Path save(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("Users.csv"), bytes);
    }

    private static String read(Path file) throws IOException {
        var text = new StringWriter();
        try (Reader in = ExportFile.open(file, SourceTable.USERS).reader()) {
            in.transferTo(text);
        }
        return text.toString();
    }
}
