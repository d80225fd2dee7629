package org.postrider.reports.sql.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Layout;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.definition.ReusePolicy;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.RenderSummary;
import org.postrider.reports.output.FileFormat;
import org.postrider.reports.output.font.Fonts;
import org.postrider.reports.output.font.Typeface;
import org.postrider.testing.Programs;

/** Reads each format back with a library that did not write it, where there is one. */
class FormatsTest {
    private static final List<Column> SALES = List.of(
            new Column("region", Column.Type.TEXT),
            new Column("day", Column.Type.DATE),
            new Column("amount", Column.Type.DECIMAL));

    private String title = "Sales";
    private Layout layout = Layout.PLAIN;
    private Map<String, String> options = Map.of();
    private Supplier<Fonts> fonts = Fonts::new;
    private RenderSummary summary;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INTEGER  | 999999999999999       | NUMERIC | 999999999999999
            INTEGER  | 1234567890123457      | STRING  | 1234567890123457
            DECIMAL  | 18446744073709551615  | STRING  | 18446744073709551615
            DECIMAL  | 0.0000001200          | NUMERIC | 0.0000001200
            DECIMAL  | -5.00                 | NUMERIC | -5.00
            TEXT     | 00420                 | STRING  | 00420
            TEXT     | 1E5                   | STRING  | 1E5
            TEXT     | =1+1                  | STRING  | =1+1
            TEXT     | ' _x0041_ <&> '       | STRING  | ' _x0041_ <&> '
            DATE     | 2027-01-25            | NUMERIC | 2027-01-25
            DATE     | 1753-01-01            | STRING  | 1753-01-01
            DATETIME | 2027-03-28T01:30:15   | NUMERIC | 2027-03-28 01:30:15
            """)
    void aCellHasItsTypeAndShowsItsValue(Column.Type type, String typed, CellType cellType, String shown)
            throws Exception {
        Cell cell = xlsx(
                        List.of(new Column("v", type)),
                        row(ParameterType.valueOf(type.name()).parse(typed)))
                .getRow(1)
                .getCell(0);

        assertThat(cell.getCellType()).isEqualTo(cellType);
        assertThat(new DataFormatter(Locale.ENGLISH).formatCellValue(cell)).isEqualTo(shown);
    }

    @Test
    void aWorkbookKeepsWithinExcelsLimitsAndSaysWhereItHadToCut() throws Exception {
        title = "Sales [EU] 2027/Q1: totals by region and product";

        XSSFSheet sheet =
                xlsx(SALES, row("x".repeat(40_000), LocalDate.of(2027, 1, 25), null), row("a\013b\nc", null, null));

        assertThat(sheet.getSheetName()).isEqualTo("Sales _EU_ 2027_Q1_ totals by r");
        assertThat(sheet.getRow(1).getCell(0).getStringCellValue()).hasSize(32_767);
        assertThat(sheet.getRow(1).getCell(1).getNumericCellValue()).isEqualTo(46412);
        assertThat(sheet.getRow(2).getCell(0).getStringCellValue()).isEqualTo("ab\nc");
        assertThat(sheet.getPaneInformation().isFreezePane()).isTrue();
        assertThat(sheet.getCTWorksheet().getAutoFilter().getRef()).isEqualTo("A1:C3");
        assertThat(summary.warnings()).singleElement().asString().contains("cut to Excel's 32,767");
        assertThat(new String(render("csv", SALES, row("x".repeat(40_000), null, null)), UTF_8))
                .contains("x".repeat(40_000));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DECIMAL | 0.66666666666666666667 | 0.00      | SUM   | 0.67       | 0.67
            DECIMAL | 1234.5                 | 0.00E0    | COUNT | 1.23E+3    | 1
            DECIMAL | 5                      | ¤0.00     | MAX   | €5.00      | €5.00
            DATE    | 2027-01-25             | QQQ yyyy  | COUNT | 2027-01-25 | 1
            """)
    void aFormattedCellStaysANumberAndACountIsNotFormatted(
            Column.Type type, String typed, String pattern, Layout.Total total, String shown, String shownTotal)
            throws Exception {
        title = "Ana's";
        layout = new Layout(Map.of("v", new Layout.ColumnStyle(null, pattern, total)), null, Locale.GERMANY, null);

        XSSFSheet sheet = xlsx(
                List.of(new Column("v", type)),
                row(ParameterType.valueOf(type.name()).parse(typed)));

        List<Cell> cells = List.of(sheet.getRow(1).getCell(0), sheet.getRow(2).getCell(0));
        assertThat(cells).extracting(Cell::getCellType).containsOnly(CellType.NUMERIC);
        assertThat(cells)
                .extracting(new DataFormatter(Locale.ENGLISH)::formatCellValue)
                .containsExactly(shown, shownTotal);
        assertThat(sheet.getRepeatingRows().formatAsString()).isEqualTo("1:1");
    }

    @Test
    void aTotalOfFloatsIsANumberAndXmlKeepsTheLettersOfAnyScript() throws Exception {
        layout = new Layout(Map.of("סכום", new Layout.ColumnStyle(null, null, Layout.Total.SUM)), null, null, null);
        List<Column> columns = List.of(new Column("סכום", Column.Type.FLOAT));

        assertThat(xlsx(columns, row(3000 / 7.0), row(18000 / 7.0))
                        .getRow(3)
                        .getCell(0)
                        .getNumericCellValue())
                .isEqualTo(3000);
        assertThat(new String(render("xml", columns, row(1.5)), UTF_8)).contains("<סכום>1.5<");
    }

    @Test
    @Tag("long")
    void rowsPastExcelsLimitGoOnInASecondSheetUnderTheHeader(@TempDir Path folder) throws Exception {
        Path file = Files.write(
                folder.resolve("big.xlsx"),
                render(
                        FileFormat.XLSX,
                        List.of(new Column("id", Column.Type.INTEGER)),
                        LongStream.rangeClosed(1, 1_048_576).mapToObj(FormatsTest::row)));

        try (var book = new ZipFile(file.toFile())) {
            assertThat(Stream.of(1, 2)
                            .map(number -> text(book, "xl/worksheets/sheet" + number + ".xml"))
                            .map(xml -> Pattern.compile("<row ")
                                    .matcher(xml)
                                    .results()
                                    .count()))
                    .containsExactly(1_048_576L, 2L);
            assertThat(text(book, "xl/worksheets/sheet2.xml")).contains(">id<", "<v>1048576</v>");
        }
    }

    @Test
    void groupsGetSubtotalsInTheReportsLocaleWhileDataFormatsStayPlain() throws Exception {
        layout = new Layout(
                Map.of(
                        "AMOUNT",
                        new Layout.ColumnStyle("Betrag", "#,##0.00 €", Layout.Total.SUM),
                        "day",
                        new Layout.ColumnStyle(null, "d MMMM yyyy", null)),
                "region",
                Locale.GERMANY,
                new Layout.Chart(Layout.Chart.Type.BAR, "region", "amount"));
        Object[][] rows = {sale("Nord", "1000.50"), sale("Nord", "0.25"), sale("Süd", "-3")};

        assertThat(pdfText(render("pdf", SALES, rows)))
                .contains(
                        "Betrag by region",
                        "Nord 1 März 2027 1.000,50 €",
                        "Total Nord 1.000,75 €",
                        "Total Süd -3,00 €",
                        "Total 997,75 €",
                        "day: 2027-01-03");
        assertThat(Jsoup.parse(new String(render("html", SALES, rows), UTF_8)).text())
                .contains("Total 997,75 €");
        XSSFSheet sheet = xlsx(SALES, rows);
        assertThat(new DataFormatter(Locale.ENGLISH)
                        .formatCellValue(sheet.getRow(6).getCell(2)))
                .isEqualTo("997.75 €");
        assertThat(new String(render("csv", SALES, rows), UTF_8).lines())
                .hasSize(4)
                .contains("Nord,2027-03-01,1000.50");
        assertThat(summary.rows()).isEqualTo(3);
    }

    @Test
    void aCsvFileHasADecimalCommaOrTheFormatsOnlyIfAnOptionAsks() throws Exception {
        layout = new Layout(
                Map.of("amount", new Layout.ColumnStyle(null, "#,##0.00", null)), null, Locale.GERMANY, null);
        Object[][] rows = {sale("=Nord", "-1010.50")};

        options = Map.of("delimiter", ";");
        assertThat(new String(render("csv", SALES, rows), UTF_8)).endsWith("'=Nord;2027-03-01;-1010.50\r\n");
        options = Map.of("delimiter", ";", "decimalSeparator", ",");
        assertThat(new String(render("csv", SALES, rows), UTF_8)).endsWith("'=Nord;2027-03-01;-1010,50\r\n");
        options = Map.of("delimiter", ";", "formatted", "true");
        assertThat(new String(render("csv", SALES, rows), UTF_8)).endsWith("'=Nord;01.03.2027;-1.010,50\r\n");
    }

    @Test
    void aSlipInTheLayoutIsAWarningAndTheReportStillArrives() throws Exception {
        layout = new Layout(
                Map.of(
                        "amonut",
                        Layout.ColumnStyle.PLAIN,
                        "region",
                        new Layout.ColumnStyle(null, "0.0", Layout.Total.SUM)),
                "region",
                null,
                null);

        render("html", SALES, sale("a", "1"), sale("b", "1"), sale("a", "1"));

        assertThat(String.join("\n", summary.warnings()))
                .contains("try amount", "was not used", "has no sum", "ORDER BY region");
        assertThat(QueryResult.check(
                        new Layout(Map.of("day", new Layout.ColumnStyle(null, "YYYY-MM-DD", null)), null, null, null)))
                .hasSize(1);
    }

    @Test
    void aPdfRepeatsItsHeaderCountsItsPagesAndLosesNoWordOfALongText() throws Exception {
        String essay = IntStream.range(0, 3_000).mapToObj(n -> "w" + n).collect(joining(" "));
        byte[] pdf = render("pdf", SALES, sale(essay, "1"), sale("a\013b\nc", "2"));

        try (PDDocument document = Loader.loadPDF(pdf)) {
            int pages = document.getNumberOfPages();
            String text = pdfText(pdf);
            assertThat(pages).isGreaterThan(2);
            assertThat(text.split("region day amount", -1)).hasSize(pages + 1);
            assertThat(text).contains("Page " + pages + " of " + pages, "ab c");
            assertThat(Pattern.compile("\\bw\\d+")
                            .matcher(text)
                            .results()
                            .map(MatchResult::group)
                            .collect(joining(" ")))
                    .isEqualTo(essay);
        }
    }

    @Test
    void aTiffHasAPictureOfEachPageOfThePdf() throws Exception {
        Object[][] rows =
                IntStream.range(0, 70).mapToObj(n -> sale("North", "1")).toArray(Object[][]::new);
        ImageReader tiff = ImageIO.getImageReadersByFormatName("tiff").next();
        tiff.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(render("tiff", SALES, rows))));

        try (PDDocument pdf = Loader.loadPDF(render("pdf", SALES, rows))) {
            assertThat(tiff.getNumImages(true))
                    .isEqualTo(pdf.getNumberOfPages())
                    .isGreaterThan(1);
        }
        assertThat(List.of(tiff.getWidth(1), tiff.getHeight(1))).containsExactly(794, 1123);
        assertThat(IntStream.of(tiff.read(1).getRGB(0, 0, 794, 200, null, 0, 794))
                        .distinct()
                        .count())
                .isGreaterThan(10);
    }

    @Test
    void aTotalAndAColumnThatFillsLateHaveRoomInACrowdedTable() throws Exception {
        layout = new Layout(Map.of("n", new Layout.ColumnStyle(null, "#,##0", Layout.Total.SUM)), null, null, null);

        String text = pdfText(crowded(id -> 999L, id -> id > 1_000 ? LocalDate.of(2027, 1, 4) : null));

        assertThat(text).contains("Total 1,198,800", "2027-01-04");
        assertThat(summary.warnings()).isEmpty();
    }

    @Test
    void aNumberIsNeverNarrowedPastReadingAndIsBrokenOnlyWithAWarning() throws Exception {
        assertThat(pdfText(crowded(id -> id > 1_000 ? 123_456L : 1L, id -> null)))
                .contains("123456");
        assertThat(summary.warnings()).isEmpty();

        crowded(id -> id > 1_000 ? Long.MIN_VALUE : 1L, id -> null);
        assertThat(summary.warnings()).singleElement().asString().contains("too wide for its column");
    }

    @Test
    void aHeadingThatIsCutOnPaperIsAWarning() throws Exception {
        layout = new Layout(Map.of("day", new Layout.ColumnStyle("word ".repeat(300), null, null)), null, null, null);

        render("html", SALES);
        assertThat(summary.warnings()).isEmpty();
        render("pdf", SALES);
        assertThat(summary.warnings()).singleElement().asString().contains("cut to 6 lines");
    }

    @Test
    void aWideTableTurnsThePageAndKeepsEveryColumn() throws Exception {
        byte[] pdf = render(
                "pdf",
                IntStream.range(0, 60)
                        .mapToObj(n -> new Column("column" + n, Column.Type.INTEGER))
                        .toList(),
                LongStream.range(0, 60).boxed().toArray());

        try (PDDocument document = Loader.loadPDF(pdf)) {
            assertThat(document.getPage(0).getMediaBox().getWidth())
                    .isGreaterThan(document.getPage(0).getMediaBox().getHeight());
        }
        assertThat(pdfText(pdf)).contains("column58 column59", "58 59");
    }

    @Test
    void otherScriptsComeFromASystemFontAndWithoutOneAreAWarning() throws Exception {
        Object[] row = sale("销售 東京 서울", "1");
        fonts = Fonts::bundledOnly;
        render("pdf", SALES, row);
        fonts = Fonts::new;
        assertThat(summary.warnings()).singleElement().asString().contains("销 售 東 京 서 울", "fonts-noto-cjk");

        try (var installed = new Fonts()) {
            Programs.need(
                    installed.face(Typeface.plain(false)).clusters("서").get(0).flaw() == null, "fonts-noto-cjk");
        }
        assertThat(pdfText(render("pdf", SALES, row))).contains("销售 東京 서울");
        assertThat(summary.warnings()).isEmpty();
    }

    @Test
    void jsonXmlAndHtmlKeepValuesAndTellEqualNamesApart() throws Exception {
        List<Column> columns = List.of(
                new Column("id", Column.Type.DECIMAL),
                new Column("id", Column.Type.INTEGER),
                new Column("1 <b>", Column.Type.TEXT));
        Object[] row = row(new BigDecimal("0.0000001200"), null, "<b>R&D\013</b>");

        assertThat(new String(render("json", columns, row), UTF_8))
                .isEqualTo("[{\"id\":0.0000001200,\"id_2\":null,\"1 <b>\":\"<b>R&D\\u000B</b>\"}]\n");
        var xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(render("xml", columns, row)));
        assertThat(Stream.of("id", "id_2", "_1__b_")
                        .map(name -> xml.getElementsByTagName(name).item(0).getTextContent()))
                .containsExactly("0.0000001200", "", "<b>R&D</b>");
        assertThat(new String(render("html", columns, row), UTF_8))
                .contains("&lt;b&gt;R&amp;D&lt;/b&gt;", "1 &lt;b&gt;")
                .doesNotContain("null");
    }

    @Test
    void withoutRowsEachFormatStillHasItsHeading() throws Exception {
        assertThat(xlsx(SALES).getRow(0).getCell(0).getStringCellValue()).isEqualTo("region");
        assertThat(pdfText(render("pdf", SALES))).contains("region day amount No rows.");
        assertThat(new String(render("json", SALES), UTF_8)).isEqualTo("[]\n");
        for (String format : List.of("csv", "html", "xml")) {
            assertThat(new String(render(format, SALES), UTF_8)).contains("region");
        }
    }

    /** Makes a PDF of more rows than are measured, whose texts leave the other columns no spare room. */
    private byte[] crowded(LongFunction<Long> number, LongFunction<LocalDate> day) throws Exception {
        List<Column> columns = new ArrayList<>(List.of(
                new Column("id", Column.Type.INTEGER),
                new Column("n", Column.Type.INTEGER),
                new Column("d", Column.Type.DATE)));
        IntStream.range(0, 8).forEach(n -> columns.add(new Column("t" + n, Column.Type.TEXT)));
        return render(FileFormat.PDF, columns, LongStream.rangeClosed(1, 1_200).mapToObj(id -> {
            Object[] row = Arrays.copyOf(row(id, number.apply(id), day.apply(id)), columns.size());
            Arrays.fill(row, 3, row.length, "some text in a column");
            return row;
        }));
    }

    private static Object[] row(Object... cells) {
        return cells;
    }

    private static Object[] sale(String region, String amount) {
        return row(region, LocalDate.of(2027, 3, 1), new BigDecimal(amount));
    }

    private XSSFSheet xlsx(List<Column> columns, Object[]... rows) throws Exception {
        return new XSSFWorkbook(new ByteArrayInputStream(render("xlsx", columns, rows))).getSheetAt(0);
    }

    private static String pdfText(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            return new PDFTextStripper().getText(document).replaceAll("\\s+", " ");
        }
    }

    private static String text(ZipFile zip, String name) {
        try (InputStream in = zip.getInputStream(zip.getEntry(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte[] render(String format, List<Column> columns, Object[]... rows) throws Exception {
        return render(FileFormat.of(new Format(format, Map.of())), columns, Stream.of(rows));
    }

    private byte[] render(FileFormat format, List<Column> columns, Stream<Object[]> rows) throws Exception {
        var report = new Report(
                "sales",
                title,
                new ReportSource.Sql("dw", "", layout),
                List.of(),
                null,
                null,
                ReusePolicy.NONE,
                List.of());
        var request = new RenderRequest(
                report, Map.of("day", LocalDate.of(2027, 1, 3)), ZonedDateTime.parse("2027-01-04T07:00Z"));
        var result = new QueryResult(request, layout, new ListedRows(columns, rows.iterator()));
        var out = new ByteArrayOutputStream();
        try (Fonts own = fonts.get()) {
            TableFormats.write(result, format, options, own, out);
        }
        summary = result.summary();
        return out.toByteArray();
    }
}
