package org.postrider.reports.sql.format;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.FileType;
import org.postrider.reports.api.ReportException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.util.MinimalPrettyPrinter;
import tools.jackson.databind.json.JsonMapper;

/** An array of row objects, one to a line. Numbers keep their exact digits. */
final class JsonFormat implements TableFormat {
    @Override
    public FileType fileType(Map<String, String> options) {
        return new FileType("json", "application/json");
    }

    @Override
    public void write(Sheet sheet, Map<String, String> options, OutputStream out) throws ReportException, IOException {
        List<String> names = sheet.uniqueNames(UnaryOperator.identity());
        try (JsonGenerator json = JsonMapper.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .build()
                .writer()
                .with(new RowPerLine())
                .createGenerator(out)) {
            json.writeStartArray();
            for (@Nullable Object[] row = sheet.next(); row != null; row = sheet.next()) {
                json.writeStartObject();
                for (int i = 0; i < row.length; i++) {
                    write(json.writeName(names.get(i)), row[i]);
                }
                json.writeEndObject();
            }
            json.writeEndArray().writeRaw('\n');
        } catch (JacksonException e) {
            throw new IOException(e.getOriginalMessage(), e);
        }
    }

    private static void write(JsonGenerator json, @Nullable Object value) {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (CellText.exact(value).isPresent()) {
            json.writeNumber(CellText.of(value));
        } else {
            json.writeString(CellText.iso(value));
        }
    }

    private static final class RowPerLine extends MinimalPrettyPrinter {
        @Override
        public void writeArrayValueSeparator(JsonGenerator json) {
            json.writeRaw(",\n ");
        }
    }
}
