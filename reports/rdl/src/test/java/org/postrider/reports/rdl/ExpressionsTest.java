package org.postrider.reports.rdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.postrider.reports.rdl.Rdl.box;
import static org.postrider.reports.rdl.Rdl.details;
import static org.postrider.reports.rdl.Rdl.tag;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.rdl.expression.Code;
import org.postrider.reports.rdl.expression.Expression;
import org.postrider.reports.rdl.expression.ExpressionParser;
import org.postrider.reports.rdl.expression.SyntaxException;
import org.postrider.reports.rdl.format.Culture;
import org.postrider.reports.rdl.vb.EvaluationException;
import org.postrider.reports.rdl.vb.Host;
import org.postrider.reports.rdl.vb.HostObject;
import org.postrider.reports.rdl.vb.Interpreter;
import org.postrider.reports.rdl.vb.LimitException;
import org.postrider.testing.Fuzz;

/** The expected values are what Microsoft's documentation of Visual Basic and .NET gives. */
class ExpressionsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            1 + 2 * 3 ^ 2 => 19
            -2 ^ 2 => -4
            7 / 2 => 3.5
            7.5 \\ 2 => 4
            -7 Mod 3 => -1
            1 / 0 => Infinity
            "1" + "2" => 12
            "1" + 2 => 3
            1 & Nothing & True => 1True
            "" = Nothing => True
            "" Is Nothing => False
            Nothing + 1 => 1
            Not 1 = 2 And 3 > 2 => True
            6 And 3 => 2
            "abc" Like "a?[b-d]" => True
            "a" = "A" => False
            CDec("0.1") + CDec("0.2") = CDec("0.3") => True
            CDec(1) / 3 => 0.3333333333333333333333333333
            CInt(2.5) & CInt(3.5) & Round(0.125, 2) => 240.12
            Math.Round(2.5, MidpointRounding.AwayFromZero) => 3
            Int(-1.5) & Fix(-1.5) => -2-1
            CInt(True) => -1
            Val("12abc") => 12
            If(True, 1, 1 \\ 0) & If(Nothing, "x") => 1x
            Switch(False, "a", True, "b") & Choose(2, "x", "y") => by
            Choose(2, Split("a,b", ",")) => b
            IsNumeric("1,234.5") & IsDate("x") & IsNothing(Nothing) => TrueFalseTrue
            Mid("report", 3, 2) & Left("ab", 5) & Right("abc", 1) => poabc
            InStr("banana", "an") & InStrRev("banana", "an") & InStr(3, "banana", "an") => 244
            Join(Split("a,b,c", ","), "-") & Split("a b")(1) => a-b-cb
            StrConv("ada LOVELACE", vbProperCase) => Ada Lovelace
            "7".PadLeft(3, "0"c) & "abc".Substring(1).ToUpper() & "abc".Length => 007BC3
            System.Text.RegularExpressions.Regex.Replace("a1b22", "(\\d+)", "<$1>") => a<1>b<22>
            String.Format("{0:N1} {1,3}!", 2.25, "x") => 2.3   x!
            Format(1234.565D, "N2") => 1,234.57
            Format(2.5, "0") => 3
            Format(-1234.5, "C0") => ($1,235)
            Format(0.1234, "P1") => 12.3%
            Format(42, "D5") & Format(255, "X") => 00042FF
            Format(12345.678, "E2") => 1.23E+004
            Format(0, "#,0;(#,0);'nil'") & Format(-5, "#,0;(#,0)") => nil(5)
            Format(1234567, "#,0,") & Format(0.5, "#.00") => 1,235.50
            Format(5551234567, "(###) ###-####") => (555) 123-4567
            FormatNumber(1234.5, 1) & FormatPercent(0.5, 0) & FormatCurrency(2) => 1,234.550%$2.00
            Today => 1/4/2027 12:00:00 AM
            CStr(Today) => 1/4/2027
            Format(Now, "dddd, MMM d yy h:mm tt") => Monday, Jan 4 27 7:00 AM
            Format(Globals!ExecutionTime, "D") => Monday, January 4, 2027
            DateAdd("m", 1, #1/31/2027#).ToString("yyyy-MM-dd") => 2027-02-28
            DateDiff(DateInterval.Month, #1/31/2027#, #2/1/2027#) & DateDiff("d", #1/1/2027#, Now) => 13
            DateSerial(2027, 3, 0).Day & Weekday(Today) & DatePart("q", Today) => 2821
            MonthName(2, True) & WeekdayName(1) => FebSunday
            Now.Subtract(Today).TotalMinutes => 420
            CDate("2027-03-01").DayOfWeek.ToString() => Monday
            User!UserID & Globals!ReportName & Globals!RenderFormat.Name => anatestCSV
            "Total".IndexOf("T", StringComparison.Ordinal) & "Total".LastIndexOf("T", StringComparison.OrdinalIgnoreCase) => 02
            "Total".StartsWith("t", StringComparison.OrdinalIgnoreCase) & "a".Equals("A", StringComparison.Ordinal) => TrueFalse
            String.Compare("B", "a") & "a".CompareTo("B") & String.Compare("a", "A", True) => 1-10
            String.Compare("a", "A", StringComparison.Ordinal) > 0 => True
            Join(Split("1x2X3", "x", -1, vbTextCompare), "/") & Filter({"a", "A"}, "a", True, vbTextCompare).Length => 1/2/32
            "a,b,c".Split({","c}, 2)(1) & "a,,b".Split({","c}, StringSplitOptions.RemoveEmptyEntries).Length => b,c2
            DateSerial(27, 1, 1).Year & DateSerial(-1, 1, 1).Year => 20272026
            Long.TryParse("12345678901", 0) & Integer.TryParse("2000000000", 0) & Boolean.TryParse("1", False) => TrueTrueFalse
            New String(2) {}.Length => 3
            System.Globalization.CultureInfo.CurrentCulture.TextInfo.ToTitleCase("the USA's NATO mIx") => The Usa's NATO Mix
            New CultureInfo("de-DE").DateTimeFormat.GetMonthName(3) => März
            New Regex("A", RegexOptions.IgnoreCase).Replace("banana", "-") & Regex.Matches("a1b22", "\\d+")(1).Value => b-n-n-22
            New StringBuilder("a, b, ").Remove(4, 2).Replace(", ", "+").Insert(0, "x").ToString() => xa+b
            New TimeSpan(600000000) & " " & New TimeSpan(1, 2, 3, 4) & " " & New DateTime(2027, 1, 2).Day => 00:01:00 1.02:03:04 2
            Decimal.Divide(1, 8) + New Decimal() => 0.125
            DateTime.ParseExact("010295", "ddMMyy", Nothing) => 2/1/1995 12:00:00 AM
            DateTime.ParseExact("20270131070809", "yyyyMMddhhmmss", Nothing) => 1/31/2027 7:08:09 AM
            DateTime.ParseExact("Sun 3 jan 2027 7:05 PM", "ddd d MMM yyyy h:mm tt", Nothing) => 1/3/2027 7:05:00 PM
            DateTime.ParseExact("2027-01-31T19:00:00.25+01:00", "yyyy-MM-dd'T'HH:mm:ss.ffzzz", Nothing).TimeOfDay => 18:00:00.2500000
            DateTime.ParseExact("2026", "yyyy", Nothing) & " " & DateTime.ParseExact("0930", "HHmm", Nothing) => 1/1/2026 1/4/2027 9:30:00 AM
            DateTime.ParseExact("31/02/2027", "dd/MM/yyyy", Nothing) => #Error
            DateTime.ParseExact("202701311", "yyyyMMdd", Nothing) => #Error
            Regex.Replace("a<img" & vbCrLf & StrDup(100000, "x") & ">b", "<(.|\\n)*?>", "") => ab
            Regex.IsMatch("a" & vbCr & "b", "a.b") => True
            New CultureInfo("sv").NumberFormat.CurrencySymbol & New CultureInfo("et").NumberFormat.CurrencySymbol => kr€
            InScope("Gone") => False
            IIf(True, 1, 1 \\ 0) => #Error
            CInt("x") => #Error
            "abc".Substring(5) => #Error
            CDec(1) / CDec(0) => #Error
            """)
    void anExpressionHasVisualBasicsValue(String expression, String expected) throws Exception {
        assertThat(value(Rdl.of(box("V", "=" + expression)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            de-DE => 1.234,50 / 1.234,50 € / 04.01.2027 / Januar
            en-GB => 1,234.50 / £1,234.50 / 04/01/2027 / January
            en-US => 1,234.50 / $1,234.50 / 1/4/2027 / January
            """)
    void formatsFollowTheReportsLanguage(String language, String expected) throws Exception {
        var report = Rdl.of(
                        box(
                                "V",
                                "=Join({Format(1234.5, \"N2\"), Format(1234.5, \"C\"), Format(Now, \"d\"), Format(Now, \"MMMM\")}, \" / \")"))
                .with(tag("Language", language));

        assertThat(value(report).replace('\u00A0', ' ')).isEqualTo(expected);
    }

    @Test
    void codeHasVariablesBranchesLoopsAndHandlers() throws Exception {
        var report = Rdl.of(
                        details(
                                "=Code.Grade(Fields!Amount.Value) & Code.Add(Fields!Amount.Value) & Code.Safe(6, Fields!Year.Value - 2025) & Code.Stars(3)"))
                .code("""
                Dim total As Decimal = 0 ' so far
                Public Function Add(ByVal amount As Decimal) As Decimal
                    total += amount
                    Add = Math.Floor(total)
                End Function
                Function Grade(amount As Object) As String
                    Select Case amount
                        Case 0 : Return "-"
                        Case 1 To 20 : Return "L"
                        Case Is > 35
                            Return "H"
                        Case Else
                            Return "M"
                    End Select
                End Function
                Function Safe(a As Integer, b As Integer) As String
                    Try
                        Return "/" & (a \\ b)
                    Catch e As Exception
                        Return "/n"
                    End Try
                End Function
                Function Stars(n As Integer) As String
                    Dim s As String = ""
                    For i As Integer = 1 To 9
                        If i > n Then Exit For
                        s &= "*"
                    Next
                    Do While Len(s) < 4
                        s = s & _
                            "."
                    Loop
                    Return s
                End Function
                Function Unused() As String
                    Return System.IO.File.ReadAllText("x")
                End Function
                """);

        assertThat(report.lines()).isEqualTo("L10/n***.|L30/n***.|M60/6***.|H100/6***.|-100/6***.");
    }

    @Test
    void codeCanCopyArraysWalkDictionariesAndThrow() throws Exception {
        var report = Rdl.of(box("V", "=Code.F()")).code("""
                Function F() As String
                    Dim kept As [String]() = New [String](1) {}
                    System.Array.Copy({"a", "b", "c"}, 1, kept, 0, 2)
                    Dim counts As New Dictionary(Of String, Integer)
                    For Each name As String In kept
                        counts(name) = counts.Count
                    Next
                    Try
                        For Each pair In counts
                            F &=
                                pair.Key & pair.Value
                        Next
                        Throw New Exception("!")
                    Catch ex As Exception
                        F &= ex.Message
                    End Try
                End Function
                """);

        assertThat(value(report)).isEqualTo("b0c1!");
    }

    @Test
    void aFieldCanBeCalledRem() throws Exception {
        assertThat(value(Rdl.of(details("=Fields!Rem.Value")).rows("Sales", "Rem\nlate\n")))
                .isEqualTo("late");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Do\nLoop",
                "Return F()",
                "again:\nGoTo again",
                "On Error GoTo mend\nErr.Raise(5)\nmend:\nResume",
                "On Error Resume Next\nDo\nErr.Raise(5)\nLoop",
                "Dim grid(9999, 9999) As Double",
                "Dim s = \"x\"\nDo\ns = Regex.Replace(s, \"x\", \"$_$_\")\nLoop",
                "Dim s = \"x\"\nWhile True\ns &= s\nEnd While",
                "While True\nTry\nCatch\nEnd Try\nEnd While",
                "Return System.Text.RegularExpressions.Regex.IsMatch(StrDup(90, \"a\") & \"!\", \"^(.*a){30}$\")"
            })
    @Tag("long")
    void codeThatWouldNeverEndFailsTheRendering(String body) {
        var report = Rdl.of(box("V", "=Code.F()")).code("Function F()\n" + body + "\nEnd Function");

        assertThatThrownBy(report::pages)
                .isInstanceOf(ReportException.class)
                .hasMessageStartingWith("test.rdl:2: Textbox V: it ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "System.IO.File.ReadAllText(\"x\")",
                "\"x\".GetType().Assembly",
                "CreateObject(\"x\")",
                "Environment.GetEnvironmentVariable(\"HOME\")",
                "Shell(\"x\")",
                "GetType(String).GetMethods()",
                "Type.GetType(\"System.IO.File\")",
                "New System.Net.WebClient()",
                "java.lang.System.exit(1)",
                "\"x\".getClass()"
            })
    void nothingOutsideTheReportCanBeReached(String expression) {
        assertThat(Rdl.of(box("V", "=" + expression)).project().problems())
                .singleElement()
                .asString()
                .startsWith("test.rdl:2: Textbox V: ");
    }

    @Test
    void aPatternThatGoesTooDeepFailsTheRenderingAtItsPlace() {
        assertThatThrownBy(Rdl.of(box("V", "=Regex.IsMatch(StrDup(500000, \"a\"), \"^(a|bc)*$\")"))::pages)
                .isInstanceOf(ReportException.class)
                .hasMessageStartingWith("test.rdl:2: Textbox V: Regex.IsMatch goes too deep");
    }

    @Test
    void slipsInAnExpressionAreRefusedOrEvaluatedAndNeverCrash() {
        List<String> good = List.of(
                "IIf(1 > 2, \"a\" & vbCrLf, Format(Now, \"d\"))",
                "CDec(\"1.5\") * -3 Mod 2 ^ 4",
                "\"abc\".Substring(1, 1).PadLeft(3)",
                "DateAdd(\"d\", 1, #1/2/2027#).ToString(\"yyyy\")",
                "Format(12.5, \"#,0.00;(0)%\")",
                "Join({1, 2}, Mid(\"xyz\", 2))",
                "\"a\" Like \"[a-c]*\"",
                "Round(1.25, 1) \\ CInt(\"7\")");
        var interpreter = new Interpreter(Code.parse(""), Culture.USUAL, Rdl.DUE, () -> {});
        Host nowhere = new Host() {
            @Override
            public HostObject collection(String key) {
                return name -> null;
            }

            @Override
            public boolean isScoped(String function) {
                return false;
            }

            @Override
            public Object callScoped(Expression.Call call) {
                throw new AssertionError(call);
            }
        };

        Fuzz.check(20_000, good, SyntaxException.class, text -> {
            try {
                interpreter.evaluate(ExpressionParser.parse(text), nowhere);
            } catch (EvaluationException | LimitException e) {
                assertThat(e.getMessage()).isNotBlank().doesNotContain("java.");
            }
        });
    }

    private static String value(Rdl report) throws Exception {
        String line = report.text("csv").lines().toList().get(1);
        return line.replaceAll("^\"?'?|\"$", "");
    }
}
