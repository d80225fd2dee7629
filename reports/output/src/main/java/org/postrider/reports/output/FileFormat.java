package org.postrider.reports.output;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.postrider.model.definition.Format;
import org.postrider.model.settings.SettingProblem;
import org.postrider.model.text.OrderedCopies;
import org.postrider.model.text.Words;
import org.postrider.reports.api.FileType;

/** The formats that every engine writes. An option that is wrong or unknown is passed over by all but {@link #check}. */
public enum FileFormat {
    CSV("text/csv"),
    HTML("text/html; charset=UTF-8"),
    JSON("application/json"),
    PDF("application/pdf"),
    XLSX("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    XML("application/xml");

    private final String mediaType;

    FileFormat(String mediaType) {
        this.mediaType = mediaType;
    }

    public static Set<String> names() {
        return OrderedCopies.sorted(Stream.of(values()).map(Words::label).toList());
    }

    public static FileFormat of(Format format) {
        return Words.parse(FileFormat.class, "format", format.name());
    }

    public List<SettingProblem> check(Map<String, String> options) {
        var typed = new FormatOptions(options);
        if (this == CSV) {
            CsvFile.Options.read(typed);
        } else if (this == PDF) {
            PaperSize.read(typed);
        }
        return typed.complaints();
    }

    public FileType fileType(Map<String, String> options) {
        String charset = this == CSV
                ? "; charset="
                        + CsvFile.Options.read(new FormatOptions(options))
                                .encoding()
                                .name()
                : "";
        return new FileType(Words.label(this), mediaType + charset);
    }
}
