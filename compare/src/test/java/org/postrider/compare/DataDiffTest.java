package org.postrider.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these files, a slash ends a line. The server's have its byte order mark and its empty last line. */
class DataDiffTest {
    @TempDir
    Path folder;

    private List<String> names = List.of("Sales", "Costs");
    private List<String> ignored = List.of();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a,b/1,2/3,4      | a,b/1,2/3,4      | SAME         | 2 rows in 1 region
            a,b/1,x          | "a","b"/"1","x"  | SAME         | 1 row in 1 region
            a,b/1,2//c/5     | a,b/1,2//c/5     | SAME         | 2 rows in 2 regions
            a,b/1,2//c,d     | a,b/1,2//c,d/,   | SAME         | 1 row in 1 region, and 1 empty
            a/""/1/""//c/5   | a//1///c/5       | SAME         | 4 rows in 2 regions
            a/1/""           | a/1/             | SAME         | 2 rows in 1 region
            a,a/1,2          | a,a/1,2          | SAME         | 1 row in 1 region
            a,b/1,2/3,4/5,6  | a,b/1,2/5,6/3,4  | OTHER_ORDER  | Sales: the same 3 rows, in another order from row 2 on
            a,b/1,2          | b,a/2,1          | OTHER_ORDER  | Sales: the same 1 row, with the columns in another order
            a,b/1,2//c/5     | c/5//a,b/1,2     | OTHER_ORDER  | the same 2 rows in 2 regions, but the regions are in another order
            a,b/1,2/3,4      | a,b/1,2/3,4.0    | DIFFERS      | Sales: differs in 1 row (b); row 2, b: "4" here, "4.0" on the server
            a,b/1,x/2,y      | a,b/1,y/2,x      | DIFFERS      | Sales: differs in 2 rows; row 1, b: "x" here, "y" on the server
            a,b/1,2          | a,b/2,1          | DIFFERS      | Sales: differs in 1 row (a, b); row 1, a: "1" here, "2" on the server
            a,a/1,2          | a,a/1,3          | DIFFERS      | Sales: differs in 1 row (a (2)); row 1, a (2): "2" here, "3" on the server
            a/x/x/y          | a/x/y/y          | DIFFERS      | Sales: differs in 1 row (a); row 2, a: "x" here, "y" on the server
            a,b/1,2/3,4      | a,b/0,0/1,2/3,4  | DIFFERS      | Sales: 2 rows here and 3 rows on the server, with 2 rows in common; row 1 is only on the server
            a,b/1,2          | a,b              | DIFFERS      | Sales: 1 row here and 0 rows on the server, with 0 rows in common; row 1 is only here
            a,b/1,2          | a,c,d/1,2,3      | DIFFERS      | Sales: the column b is only here; the columns c, d are only on the server
            a,b/1,2//c/5     | a,b/1,2          | DIFFERS      | Costs: only here, with 1 row of c
            a,b/1,2          | a,b/1,2//c/5     | DIFFERS      | The server's region 2: only on the server, with 1 row of c
            a,b/1,2          | ``               | DIFFERS      | Sales: only here, with 1 row of a, b
            a,b              | a,b/,            | NOT_COMPARED | neither side has any rows; try again when there are some
            a,b/,/,          | a,b/,/,          | NOT_COMPARED | neither side has any rows; try again when there are some
            ``               | ``               | NOT_COMPARED | the report has no data region whose values could be compared
            a,b/1,2          | Access denied    | NOT_COMPARED | the server's answer has none of the report's columns, but starts with "Access denied"
            a,b/1,2/3,4      | a,b/1,2/3        | NOT_COMPARED | the server's answer has 1 value in line 3, under a heading of 2 columns
            """)
    void itSaysWhatDiffersAndNeverCallsNothingTheSame(String here, String onServer, Verdict verdict, String message)
            throws IOException {
        assertThat(compare(here, onServer))
                .extracting(DataResult::verdict, DataResult::message)
                .containsExactly(verdict, message);
    }

    @Test
    void aTitleThatAgreesIsNotEnoughButOneThatDiffersIs() throws IOException {
        names = List.of("", "Sales");

        assertThat(compare("Title/May", "Title/May").message()).contains("no data region");
        assertThat(compare("Title/May//a,b", "Title/May//a,b").message()).contains("neither side has any rows");
        assertThat(compare("Title/May//a,b", "Title/Mai//a,b").message())
                .startsWith("Outside the regions: differs in 1 row (Title)");
    }

    @Test
    void aColumnThatIsIgnoredNeitherDiffersNorCountsAsCompared() throws IOException {
        ignored = List.of("printedat");

        assertThat(compare("a,PrintedAt/1,07:00", "a,PrintedAt/1,07:01").verdict())
                .isEqualTo(Verdict.SAME);
        assertThat(compare("PrintedAt/07:00", "PrintedAt/07:00").verdict()).isEqualTo(Verdict.NOT_COMPARED);
    }

    @Test
    void lineBreaksInAValueAreNoEndOfARegionAndTheirKindIsNoDifference() throws IOException {
        assertThat(compare("a,b/\"x\n\ny\",1", "a,b/\"x//y\",1").message()).isEqualTo("1 row in 1 region");
    }

    @Test
    void aChangedRowIsFoundThoughARowIsMissingBeforeItAndALongValueIsCutAroundTheChange() throws IOException {
        String start = "x".repeat(5_000);

        DataResult result =
                compare("id,name,text/1,Ana,a/2,Bo,b/3,Cy," + start + "1", "id,name,text/2,Bo,b/3,Cy," + start + "2");

        assertThat(result.regions().get(0).differences())
                .containsExactly(
                        new Difference(null, 1, null, "1 | Ana | a", null),
                        new Difference("text", 3, 2, "…" + "x".repeat(20) + "1", "…" + "x".repeat(20) + "2"));
    }

    @Test
    void oneChangeAmongShuffledRowsIsFoundAndManyAreCountedButNotAllShown() throws IOException {
        List<String> rows = IntStream.range(0, 20_000)
                .mapToObj(n -> n + ",name " + n % 97 + "," + n * 7)
                .collect(Collectors.toCollection(ArrayList::new));
        String here = "id,name,total/" + String.join("/", rows);
        Collections.shuffle(rows, new Random(1));
        assertThat(compare(here, "id,name,total/" + String.join("/", rows)).verdict())
                .isEqualTo(Verdict.OTHER_ORDER);

        int moved = rows.indexOf("970,name 0,6790");
        rows.set(moved, "970,name 0,6791");
        assertThat(compare(here, "id,name,total/" + String.join("/", rows))
                        .regions()
                        .get(0)
                        .differences())
                .containsExactly(new Difference("total", 971, moved + 1, "6790", "6791"));

        RegionResult all =
                compare(here, here.replace(",name ", ",Name ")).regions().get(0);
        assertThat(all.message()).isEqualTo("differs in 20,000 rows (name)");
        assertThat(all.differences()).hasSize(20).allMatch(it -> "name".equals(it.column()));
    }

    @Test
    void whatIsPastALimitOrCutOffIsRefusedRatherThanHalfCompared() throws IOException {
        assertThat(compare("a/1", "a" + "/1".repeat(CsvRegions.MOST_ROWS + 1)).message())
                .isEqualTo("the server's answer has a region of more than 2,000,000 rows");
        assertThat(compare("a/1", "a,b/1,2//".repeat(501)).message())
                .isEqualTo("the server's answer has more than 500 regions");
        assertThat(compare("a/1", "a/\"1").message()).startsWith("the server's answer is not CSV");
    }

    private DataResult compare(String here, String onServer) throws IOException {
        return new DataDiff(names, ignored)
                .compare(
                        Files.writeString(
                                folder.resolve("here"), here.isEmpty() ? "" : (here + "/").replace("/", "\r\n")),
                        Files.writeString(folder.resolve("server"), '\uFEFF' + (onServer + "//").replace("/", "\r\n")));
    }
}
