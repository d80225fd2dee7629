package org.postrider.reports.sql.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bytes are those of published examples, such as Microsoft's tutorial and its specification MS-SSCLRT. */
class HierarchyIdsTest {
    @ParameterizedTest
    @CsvSource({
        "'', /",
        "58, /1/",
        "68, /2/",
        "5AC0, /1/1/",
        "5AD6, /1/1/1/",
        "84, /4/",
        "62C0, /1.1/",
        "E02540, /98/",
        "59FB0540, /1/-2.18/"
    })
    void bytesBecomeAPath(String bytes, String path) throws Exception {
        assertThat(HierarchyIds.path(HexFormat.of().parseHex(bytes))).isEqualTo(path);
    }

    @Test
    void bytesThatEndWithinANumberAreRefused() {
        assertThatThrownBy(() -> HierarchyIds.path(new byte[] {-32})).hasMessage("0xe0 is no hierarchyid");
    }
}
