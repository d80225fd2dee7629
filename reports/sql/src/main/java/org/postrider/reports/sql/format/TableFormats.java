package org.postrider.reports.sql.format;

import java.util.Map;

/** The formats that there are. */
public final class TableFormats {
    public static final Map<String, TableFormat> BY_NAME = Map.of(
            "csv",
            new CsvFormat(),
            "xlsx",
            new XlsxFormat(),
            "pdf",
            new PdfFormat(),
            "html",
            new HtmlFormat(),
            "json",
            new JsonFormat(),
            "xml",
            new XmlFormat());

    private TableFormats() {}
}
