package org.postrider.config.yaml;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    private static final String XML = "<?xml version=\"1.0\" encoding=\"%s\"?>\n<Report>%s</Report>";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void unicodeIsReadWithOrWithoutAMarkWhateverItDeclares(Charset encoding) {
        List<String> texts = List.of(
                "",
                "x",
                "pw\n",
                "pässword",
                "# 売上レポートの定義です\ntitle: Отчёт",
                "a" + "😀é".repeat(20_000),
                XML.formatted("utf-8", "Größe €"),
                XML.formatted("utf-16", "Größe €"),
                XML.formatted("windows-1252", "Größe €"));
        for (String text : texts) {
            assertThat(read(text.getBytes(encoding))).isEqualTo(text);
            assertThat(read(("\uFEFF" + text).getBytes(encoding))).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252, Größe €",
        "ISO-8859-1, Größe",
        "windows-1250, Łódź",
        "windows-1251, Отчёт",
        "Shift_JIS, 売上"
    })
    void aCodePageIsReadOnlyWhereTheFileDeclaresIt(Charset codePage, String word) {
        String declared = XML.formatted(codePage, word);

        assertThat(read(declared.getBytes(codePage))).isEqualTo(declared);
        for (String text : List.of("a: 1\ntitle: " + word, XML.formatted("utf-8", word))) {
            assertThatThrownBy(() -> read(text.getBytes(codePage)))
                    .hasMessageStartingWith("file:2:")
                    .hasMessageEndingWith("save the file as UTF-8");
        }
    }

    @Test
    void aFileThatEndsInsideACharacterIsRefused() {
        for (Charset encoding : List.of(UTF_8, UTF_16LE)) {
            byte[] whole = "a\nb: é".getBytes(encoding);

            assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length - 1)))
                    .hasMessageStartingWith("file:2:4: this character is not " + encoding);
        }
    }

    @Test
    void bytesThatAreNoTextAreRefusedByName() {
        assertThatThrownBy(() -> read(new byte[] {0, 0, 1, 0, 1, 0}))
                .hasMessage("file: this is not a text file; save it as UTF-8");
    }

    private static String read(byte[] bytes) {
        return TextFile.read(Path.of("file"), bytes);
    }
}
