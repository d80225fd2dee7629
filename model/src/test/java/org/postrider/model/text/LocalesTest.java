package org.postrider.model.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocalesTest {
    @ParameterizedTest
    @CsvSource({"de-DE, de-DE", "' DE_ch ', de-CH", "fr, fr", "sr-latn-rs, sr-Latn-RS", "es-419, es-419", "he-IL, he-IL"
    })
    void aTagIsReadInAnyLetterCase(String typed, String tag) {
        assertThat(Locales.parse(typed).toLanguageTag()).isEqualTo(tag);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "German",
                "jp-JP",
                "de-XX",
                "de-Germany",
                "de-DE,en",
                "de_DE.UTF-8",
                "de-DE-u-nu-arab",
                "1031"
            })
    void aTagWithAnUnknownPartIsRefused(String typed) {
        assertThatThrownBy(() -> Locales.parse(typed)).hasMessageEndingWith("is unknown; write it like en-GB or de-DE");
    }
}
