package org.postrider.reports.rdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.postrider.reports.rdl.Rdl.box;
import static org.postrider.reports.rdl.Rdl.details;
import static org.postrider.reports.rdl.Rdl.numbers;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.reports.api.ReportException;

class StoppingTest {
    /** If its layout were begun, it would fail in other words. */
    private final Rdl endless = Rdl.of(box("V", "=Code.F()")).code("Function F()\nDo\nLoop\nEnd Function");

    @ParameterizedTest
    @ValueSource(strings = {"pdf", "xlsx", "csv"})
    void aCancelledReportIsNotLaidOutAndCanBeTriedAgain(String format) {
        endless.cancellation.cancel();

        var thrown = catchThrowableOfType(ReportException.class, () -> endless.render(format));

        assertThat(thrown).hasMessage("the report was cancelled");
        assertThat(thrown.isTemporary()).isTrue();
    }

    @Test
    void aReportPastItsTimeoutFailsForGood() {
        var thrown = catchThrowableOfType(ReportException.class, endless.within(Duration.ZERO)::pages);

        assertThat(thrown).hasMessageStartingWith("the report was cancelled at its timeout of 0");
        assertThat(thrown.isTemporary()).isFalse();
    }

    @Test
    void aReportEndsWithItsInterruptedThread() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(endless::pages).hasMessage("the report was interrupted");
        } finally {
            Thread.interrupted();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"html", "csv", "json", "xml"})
    void aFileThatIsBeingWrittenIsBrokenOff(String format) {
        var report = Rdl.of(details("=StrDup(1000, \"x\") & \"row\" & Fields!N.Value"))
                .rows("Sales", numbers(200));
        var out = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int from, int length) {
                super.write(bytes, from, length);
                report.cancellation.cancel();
            }
        };

        assertThatThrownBy(() -> report.renderInto(format, out)).hasMessage("the report was cancelled");
        assertThat(out.size()).isBetween(1, 100_000);
    }
}
