package org.postrider.reports.rdl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.postrider.reports.rdl.Rdl.details;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.model.definition.Format;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.Interval;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.RenderMemory;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;
import org.postrider.reports.rdl.data.TestData;

/** A report that outgrows its share of the heap is rendered in a process of its own. */
class MemoryTest {
    private static final RenderMemory LITTLE = new RenderMemory(20_000, 64L << 20);
    private static final RdlEngine ENGINE = new RdlEngine(TestData.NONE, LITTLE);
    private static final List<Column> COLUMNS = List.of(
            new Column("N", Column.Type.INTEGER),
            new Column("Amount", Column.Type.DECIMAL),
            new Column("Day", Column.Type.DATE),
            new Column("Span", Column.Type.DURATION),
            new Column("Key", Column.Type.GUID),
            new Column("Note", Column.Type.TEXT));

    @AfterAll
    static void endProcesses() {
        processes().forEach(ProcessHandle::destroyForcibly);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pdf", "csv", "docx", "html", "mhtml", "json", "xml"})
    void itComesOutAsItWouldHaveHere(String format) throws Exception {
        Rdl report = table().answered(COLUMNS, rows(300).toArray(Object[][]::new));

        assertThat(report.render(format, ENGINE)).isEqualTo(report.render(format));
        assertThat(processes()).isNotEmpty();
    }

    @Test
    void noQueryRunsTwiceAndNoCommitIsRepeated() throws Exception {
        for (int count : new int[] {20, 5_000}) {
            var calls = new ArrayList<String>();
            var out = new ByteArrayOutputStream();

            long rows = ENGINE.render(
                            table().answered(COLUMNS).request(), Format.DEFAULT, sources(rows(count), calls), out)
                    .rows();

            assertThat(calls).containsExactly("Sales", "commit");
            assertThat(rows).isEqualTo(count);
            assertThat(out.toString(UTF_8).lines().filter(it -> it.contains("2027")))
                    .hasSize(count)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    @Tag("long")
    void oneThatExhaustsItsMemoryFailsByNameAndTheNextIsRendered() throws Exception {
        assertThatThrownBy(() -> ENGINE.fetch(
                        table().answered(COLUMNS).request(), sources(rows(Long.MAX_VALUE), new ArrayList<>())))
                .isInstanceOfSatisfying(
                        ReportException.class,
                        it -> assertThat(it.isTemporary()).isFalse())
                .hasMessageStartingWith("test.rdl: the report needs more than 67.1MB of memory");

        assertThat(ENGINE.fetch(table().answered(COLUMNS).request(), sources(rows(500), new ArrayList<>())))
                .isEqualTo(500);
    }

    @Test
    void aQueryThatFailsHalfwayFailsTheReport() {
        DataSources failing = query -> new Rows() {
            private final Rows rows = new ListedRows(COLUMNS, rows(5_000).iterator());

            @Override
            public List<Column> columns() {
                return COLUMNS;
            }

            @Override
            public boolean next() throws ReportException {
                if (!rows.next()) {
                    throw ReportException.temporary("the server went away", null);
                }
                return true;
            }

            @Override
            public Object value(int column) {
                return rows.value(column);
            }

            @Override
            public void close() {}
        };

        assertThatThrownBy(() -> ENGINE.fetch(table().answered(COLUMNS).request(), failing))
                .isInstanceOfSatisfying(
                        ReportException.class,
                        it -> assertThat(it.isTemporary()).isTrue())
                .hasMessageEndingWith("the server went away");
    }

    @Test
    void cancellingEndsItsProcess() {
        Rdl report = endless();
        Future<byte[]> rendering = startInNewProcess(report);

        report.cancellation.cancel();

        assertThatThrownBy(rendering::get).cause().hasMessage("the report was cancelled");
        assertThat(processes()).isEmpty();
    }

    @Test
    void aProcessThatIsKilledCostsOneAttempt() {
        Future<byte[]> rendering = startInNewProcess(endless());

        processes().forEach(ProcessHandle::destroyForcibly);

        assertThatThrownBy(rendering::get)
                .cause()
                .isInstanceOfSatisfying(
                        ReportException.class,
                        it -> assertThat(it.isTemporary()).isTrue())
                .hasMessageContaining("ended with exit code 137");
    }

    @Test
    void aQueryIsReadToItsEndWhileItsReportWaitsForAProcess() throws Exception {
        List<Rdl> hogs = List.of(endless(), endless());
        Future<byte[]> first = startInNewProcess(hogs.get(0));
        new Thread(new FutureTask<>(() -> hogs.get(1).render("csv", ENGINE))).start();
        await().until(() -> processes().size() == 2);
        var read = new AtomicInteger();
        var out = new ByteArrayOutputStream();
        DataSources counted = sources(rows(5_000).peek(row -> read.incrementAndGet()), new ArrayList<>());
        var waiting = new FutureTask<>(
                () -> ENGINE.render(table().answered(COLUMNS).request(), Format.DEFAULT, counted, out));
        new Thread(waiting).start();

        await().until(() -> read.get() == 5_000);
        assertThat(waiting).isNotDone();
        hogs.forEach(it -> it.cancellation.cancel());

        assertThatThrownBy(first::get).cause().hasMessage("the report was cancelled");
        assertThat(waiting.get().rows()).isEqualTo(5_000);
        assertThat(out.toByteArray())
                .isEqualTo(table().answered(COLUMNS, rows(5_000).toArray(Object[][]::new))
                        .render("csv"));
    }

    @Test
    void itsTimeoutHoldsThereToo() {
        assertThatThrownBy(() -> endless().within(Duration.ofSeconds(2)).render("csv", ENGINE))
                .hasMessage("the report was cancelled at its timeout of 2s");
    }

    private static Future<byte[]> startInNewProcess(Rdl report) {
        endProcesses();
        await().until(() -> processes().isEmpty());
        var rendering = new FutureTask<>(() -> report.render("csv", ENGINE));
        new Thread(rendering).start();
        await().until(() -> !processes().isEmpty());
        return rendering;
    }

    private static Rdl endless() {
        return Rdl.of(details("=Code.Spin()"))
                .code("Function Spin()\nFor i = 1 To 100000\nNext\nReturn 1\nEnd Function")
                .answered(COLUMNS, rows(5_000).toArray(Object[][]::new));
    }

    private static Rdl table() {
        return Rdl.of(details(
                "=Fields!N.Value",
                "=Fields!Amount.Value",
                "=Fields!Day.Value",
                "=Fields!Span.Value",
                "=Fields!Key.Value",
                "=Fields!Note.Value"));
    }

    private static Stream<Object[]> rows(long count) {
        return LongStream.range(0, count).mapToObj(n -> new Object[] {
            n,
            BigDecimal.valueOf(n, 2),
            LocalDate.of(2027, 1, 4),
            Interval.of(0, 0, Duration.ofMinutes(n)),
            new UUID(0, n),
            n % 2 == 0 ? null : "Zoë"
        });
    }

    private static DataSources sources(Stream<Object[]> rows, List<String> calls) {
        return new DataSources() {
            @Override
            public Rows query(Query query) {
                calls.add(query.name());
                return new ListedRows(COLUMNS, rows.iterator());
            }

            @Override
            public void commit() {
                calls.add("commit");
            }
        };
    }

    private static List<ProcessHandle> processes() {
        return ProcessHandle.current().children().toList();
    }
}
