package org.postrider.reports.rdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.postrider.reports.rdl.Rdl.box;
import static org.postrider.reports.rdl.Rdl.by;
import static org.postrider.reports.rdl.Rdl.details;
import static org.postrider.reports.rdl.Rdl.filter;
import static org.postrider.reports.rdl.Rdl.group;
import static org.postrider.reports.rdl.Rdl.member;
import static org.postrider.reports.rdl.Rdl.members;
import static org.postrider.reports.rdl.Rdl.named;
import static org.postrider.reports.rdl.Rdl.row;
import static org.postrider.reports.rdl.Rdl.sorted;
import static org.postrider.reports.rdl.Rdl.tablix;
import static org.postrider.reports.rdl.Rdl.tag;

import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopesTest {
    private static final String AMOUNT = "Fields!Amount.Value";

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            Sum(X) => 80.50|20
            Sum(X, "Table") => 100.50|100.50
            Sum(X, "Sales") - Sum(X, "Region") => 20.00|80.50
            Count(X) & CountRows() & CountDistinct(Fields!City.Value) => 332|122
            Round(Avg(X), 1) => 26.8|20
            Min(X) & Max(Fields!City.Value) => 10.50Oslo|20Rome
            First(X) & "/" & Last(X) => 10.50/40|20/
            X => 10.50|20
            Round(VarP(Fields!Year.Value), 2) & "/" & Round(StDev(X)) => 0.22/15|0.25/0
            Max(Sum(X), "Table") => 80.50|80.50
            Sum(IIf(X > Avg(X, "Sales"), 1, 0)) => 2|0
            RunningValue(X, Sum, Nothing) => 80.50|100.50
            RunningValue(Fields!Region.Value, CountDistinct, "Table") => 2|3
            RowNumber(Nothing) => 3|5
            "<" & Previous(Sum(X)) => <|<80.50
            InScope("Region") & InScope("Sales") => TrueFalse|TrueFalse
            Sum(Fields!City.Value) => #Error|#Error
            """)
    void inAGroup(String expression, String expected) throws Exception {
        assertThat(Rdl.of(tablix("Table", member(by("Region")), member(), row("=" + expression.replace("X", AMOUNT))))
                        .lines())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            RunningValue(X, Sum, "Region") => 10.50|40.50|80.50|20|20
            RunningValue(X, Max, Nothing) => 10.50|30|40|40|40
            RowNumber("Region") & RowNumber(Nothing) => 11|22|33|14|25
            "<" & Previous(X) => <|<10.50|<30|<40|<20
            Variables!Total.Value => 80.50|80.50|80.50|20|20
            """)
    void inTheDetailsOfAGroup(String expression, String expected) throws Exception {
        String region =
                by("Region", tag("Variables", named("Variable", "Total", tag("Value", "=Sum(" + AMOUNT + ")"))));

        assertThat(Rdl.of(tablix(
                                "Table",
                                member(region, members(member(group("Details", "")))),
                                member(),
                                row("=" + expression.replace("X", AMOUNT))))
                        .lines())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            "[" & Sum(X) => [10.50 [70|[20 [
            Sum(X, "Year") => 30.50 70|30.50 70
            Sum(X, "Region") => 80.50 80.50|20 20
            RunningValue(X, Sum, "Region") => 10.50 80.50|20 20
            RunningValue(X, Sum, "Year") => 10.50 70|30.50 70
            RunningValue(X, Sum, Nothing) => 10.50 80.50|100.50 100.50
            "<" & Previous(Sum(X), "Year") => < <10.50|< <20
            Max(Sum(X), "Table") => 70 70|70 70
            """)
    void inAMatrixCell(String expression, String expected) throws Exception {
        assertThat(Rdl.of(tablix(
                                "Table",
                                member(by("Region")),
                                member(by("Year")),
                                row("=" + expression.replace("X", AMOUNT))))
                        .lines())
                .isEqualTo(expected);
    }

    @Test
    void anAggregateCanFoldTheAggregatesOfAGroupBelowIt() throws Exception {
        assertThat(Rdl.of(tablix(
                                "Table",
                                member(by("City")) + member(),
                                member(),
                                row("=Fields!City.Value") + row("=Sum(Max(Fields!Amount.Value, \"City\"))")))
                        .lines())
                .isEqualTo("Oslo|Rome|Bergen|Bari|90");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            Amount => GreaterThan => 20 => Bergen|Oslo
            Amount => Between => 10.5;20 => Oslo|Rome
            Amount => TopN => =2 => Bergen|Oslo
            Year => TopN => 1 => Bergen|Oslo|Bari
            Amount => BottomPercent => 40 => Oslo|Bari
            Region => Equal => SOUTH => Rome|Bari
            City => Like => b* => Bergen|Bari
            City => In => =Split("Rome,Bari", ",") => Rome|Bari
            City => NotEqual => Oslo => Rome|Bergen|Bari
            """)
    void aFilterKeepsWhatPasses(String field, String test, String values, String expected) throws Exception {
        assertThat(Rdl.of(details("=Fields!City.Value"))
                        .rows(
                                "Sales",
                                Rdl.SALES,
                                "",
                                filter("=Fields!" + field + ".Value", test, values.split(";", -1)))
                        .lines())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
        Equal => a b => 1
        NotEqual => a b => 2|3|4
        In => a_b => 2
        Equal => ПСКОВ => 3
        GreaterThan => омск => 3
        """)
    void aFilterTellsTextsApartAsAGroupDoes(String test, String value, String expected) throws Exception {
        assertThat(Rdl.of(details("=Fields!N.Value"))
                        .rows(
                                "Sales",
                                "N,T\n1,A B\n2,a_b\n3,Псков\n4,анапа",
                                "",
                                filter("=Fields!T.Value", test, value))
                        .lines())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
        Like => [z-a] => "[z-a]" is no pattern for Like
        Equal => =New ArrayList() => the filter's value is an empty array
        """)
    void aFilterThatCannotBeAppliedFailsAtItsPlace(String test, String value, String message) {
        assertThatThrownBy(
                        Rdl.of(details("x")).rows("Sales", Rdl.SALES, "", filter("=Fields!City.Value", test, value))
                                ::pages)
                .hasMessage("test.rdl:1: DataSet Sales: its expression fails: " + message);
    }

    @Test
    void aTypedConstantMeansTheSameInEveryLanguage() throws Exception {
        String filter =
                filter("=" + AMOUNT, "GreaterThan", "20.5").replace("<FilterValue>", "<FilterValue DataType='Float'>");

        assertThat(Rdl.of(details("=Fields!City.Value"))
                        .rows("Sales", Rdl.SALES, "", filter)
                        .with(tag("Language", "de-DE"))
                        .lines())
                .isEqualTo("Bergen|Oslo");
    }

    @Test
    void aRunningTotalThatIsReadTwiceAddsEachRowOnce() throws Exception {
        var report = Rdl.of(details(
                        box("Balance", "=RunningValue(Code.Counted(Fields!Year.Value - 2024), Sum, Nothing)"),
                        "=ReportItems!Balance.Value & \"/\" & Code.Calls"))
                .code("Public Calls As Integer\nFunction Counted(n)\nCalls += 1\nReturn n\nEnd Function");

        assertThat(report.lines()).isEqualTo("1 1/1|2 2/2|4 4/3|6 6/4|8 8/5");
    }

    @Test
    void groupsAreSortedAndFilteredByTheirAggregates() throws Exception {
        String sum = "=Sum(" + AMOUNT + ")";

        assertThat(Rdl.of(tablix(
                                "Table",
                                member(by("City", filter(sum, "GreaterThan", "=0")), sorted(sum, "Descending")),
                                member(),
                                row("=Fields!City.Value")))
                        .lines())
                .isEqualTo("Oslo|Bergen|Rome");
    }

    @Test
    void textSortsAsPeopleExpect() throws Exception {
        String table = tablix(
                "Table",
                member(group("Details", "")),
                member(),
                row("=Fields!N.Value"),
                sorted("=Fields!N.Value", "Ascending"));

        assertThat(Rdl.of(table)
                        .rows("Sales", "N\nZoo\néa\nNewark\nNew York\nEb\napple")
                        .lines())
                .isEqualTo("apple|éa|Eb|New York|Newark|Zoo");
    }

    @Test
    void rowsCanBeGroupedByTheirNumber() throws Exception {
        assertThat(Rdl.of(tablix(
                                "Table",
                                member(group("Pair", "=Ceiling(RowNumber(Nothing) / 2)")),
                                member(),
                                row("=Fields!City.Value & CountRows()")))
                        .lines())
                .isEqualTo("Oslo2|Bergen2|Bari1");
    }

    @Test
    void aRecursiveGroupIsATree() throws Exception {
        String table = tablix(
                "Table",
                member(by("Id", tag("Parent", "=Fields!Boss.Value"))),
                member(),
                row("=Fields!Id.Value & Level() & Count(Fields!Id.Value, \"Id\", Recursive)"));

        assertThat(Rdl.of(table)
                        .rows("Sales", "Id,Boss\nd,b\nb,a\nc,a\na,\nx,y\ny,x")
                        .lines())
                .isEqualTo("a04|b12|d21|c11|x02|y11");
    }

    @Test
    void lookupsAndCalculatedFieldsReachOtherDataSets() throws Exception {
        String rate = named(
                "Field",
                "Gross",
                tag(
                        "Value",
                        "=Fields!Amount.Value * Lookup(Fields!Year.Value, Fields!Y.Value, Fields!Rate.Value, \"Rates\")"));
        var report = Rdl.of(details(
                        "=Fields!Gross.Value",
                        "=Join(LookupSet(Fields!City.Value, Fields!City.Value, Fields!Year.Value - 2020, \"Sales\"), \"+\")",
                        "=Join(MultiLookup({2026, 1}, Fields!Y.Value, Fields!Rate.Value, \"Rates\"), \"/\")"))
                .rows("Sales", Rdl.SALES, rate, "")
                .rows("Rates", "Y,Rate\n2025,2\n2026,3");

        assertThat(report.lines()).isEqualTo("21.00 5+6 3/|40 5 3/|90 6 3/|120 5+6 3/|0 6 3/");
    }

    @Test
    void aTextBoxCanReadOneFurtherDown() throws Exception {
        String table = tablix(
                "Table",
                member(by("Region")) + member(),
                member(),
                row("=Format(Sum(" + AMOUNT + ") / ReportItems!All.Value, \"P0\")")
                        + row(box("All", "=Sum(" + AMOUNT + ")")));

        assertThat(Rdl.of(table).lines()).isEqualTo("80%|20%|100.50");
    }

    @Test
    void anErrorInOneRowShowsThereAndWarnsOnce() throws Exception {
        var report = Rdl.of(details(box("Ratio", "=6 \\ (Fields!Year.Value - 2025)")));

        assertThat(report.lines()).isEqualTo("#Error|#Error|6|6|6");
        assertThat(report.warnings())
                .singleElement()
                .asString()
                .startsWith("test.rdl:2: Textbox Ratio: shows #Error: ")
                .endsWith("(2 times)");
    }

    @Test
    void anErrorInWhatDecidesTheRowsFailsTheRendering() {
        assertThatThrownBy(
                        Rdl.of(tablix("Table", member(group("G", "=CInt(Fields!City.Value)")), member(), row("x")))
                                ::pages)
                .hasMessage("test.rdl:2: Group G: its expression fails: \"Oslo\" cannot be made a number");
    }

    @Test
    void codeRunsInOnInitAndInVariablesThatNothingReads() throws Exception {
        UnaryOperator<String> adding =
                value -> tag("Variables", named("Variable", "Unread", tag("Value", "=Code.Add(" + value + ")")));
        var report = Rdl.of(tablix(
                        "Table",
                        member(by("Region", adding.apply("Max(Fields!Amount.Value)"))) + member(),
                        member(),
                        row("=Fields!Region.Value") + row("=Code.Total")))
                .with(adding.apply("100"))
                .code("""
                Public Total As Decimal
                Protected Overrides Sub OnInit()
                    Total = 1000
                End Sub
                Function Add(amount As Decimal)
                    Total += amount
                End Function
                """);

        assertThat(report.lines()).isEqualTo("North|South|1160");
    }
}
