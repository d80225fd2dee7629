package org.postrider.reports.sql.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.sqlserver.jdbc.Geometry;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class SpatialTextTest {
    @Test
    void aGeographyIsStoredByLatitudeAndWrittenByLongitude() throws Exception {
        byte[] point = HexFormat.of().parseHex("E6100000010C" + "0000000000002440" + "0000000000001440");

        assertThat(SpatialText.geography(point)).isEqualTo("POINT (5 10)");
    }

    @Test
    void aShapeWithinAnotherIsSpacedToo() throws Exception {
        String text = "GEOMETRYCOLLECTION (POINT (4.5 0), POLYGON ((0 0, 0 3, 3 3, 0 0)))";

        assertThat(SpatialText.geometry(Geometry.parse(text).serialize())).isEqualTo(text);
    }

    @Test
    void aCoordinateThatTheDriverWouldChangeIsRefused() throws Exception {
        byte[] far = Geometry.parse("POINT (1 30000000000)").serialize();

        assertThatThrownBy(() -> SpatialText.geometry(far)).hasMessageContaining("select its ToString()");
    }
}
