package org.postrider.reports.ssrs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.settings.ReportServer;
import org.postrider.model.text.Secret;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;

class SsrsEngineTest {
    private final StandInServer server = new StandInServer();
    private final Cancellation cancellation = new Cancellation();

    SsrsEngineTest() throws IOException {}

    @AfterEach
    void close() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Basic", "NTLM"})
    void itLogsInAndPassesEachValueAsAValue(String scheme) throws Exception {
        server.scheme = scheme;
        server.answers(200, "application/pdf", "%PDF-1.7 whole");

        assertThat(render("pdf", StandInServer.PASSWORD)).isEqualTo("%PDF-1.7 whole");
        assertThat(server.queries)
                .containsExactly(
                        "%2FSales%2FR%26D%20cost&rs:Command=Render&rs:Format=PDF&rs:ParameterLanguage=en-US&C=a%26rs%3AFormat%3DXML&C=b&Day=2027-01-04T00%3A00%3A00");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Basic", "NTLM"})
    void aWrongPasswordIsTriedOnceAndNotShown(String scheme) {
        server.scheme = scheme;

        assertThat(failure("pdf", "wrong pass"))
                .contains("permanent", "refused the login")
                .doesNotContain("wrong pass");
        assertThat(server.failedLogins).hasValue(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pdf  | 200 | text/html       | <html><form><input type=password>        | permanent | such as a login page
            csv  | 200 | text/plain      | <!DOCTYPE html><html>Sign in             | permanent | such as a login page
            xml  | 200 | text/xml        | <?xml version='1.0'?><html>Sign in       | permanent | such as a login page
            html | 200 | text/html       | <html><body>Sign in                      | permanent | such as a login page
            xlsx | 200 | application/pdf | %PDF-1.7                                 | permanent | not the report as xlsx
            pdf  | 302 | text/html       | moved                                    | permanent | leads elsewhere
            pdf  | 500 | text/html       | <li>The item '/R' cannot be found. (rsItemNotFound) <a>Help</a> | permanent | cannot be found. (rsItemNotFound)
            pdf  | 500 | text/html       | <li>No connection. (rsErrorOpeningConnection) | temporary | rsErrorOpeningConnection
            pdf  | 503 | text/html       | Service Unavailable                      | temporary | answered 503
            json | 200 | text/plain      | []                                       | permanent | makes no json
            """)
    void whatIsNotTheReportIsNeverPassedOn(
            String format, int status, String type, String body, String kind, String message) {
        server.answers(status, type, body);

        assertThat(failure(format, StandInServer.PASSWORD)).startsWith(kind).contains(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "csv|text/csv|\uFEFFa,b",
                "xml|text/xml|\uFEFF<?xml version='1.0'?><Report/>",
                "html|text/html|<html><div id=oReportDiv>"
            })
    void textFormatsArePassedOnAsTheyAre(String format, String type, String body) throws Exception {
        server.answers(200, type, body);

        assertThat(render(format, StandInServer.PASSWORD)).isEqualTo(body);
    }

    @Test
    void aFileThatBreaksOffIsTriedAgain() {
        server.answer = exchange -> {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().write("%PDF-1.7 half".getBytes(UTF_8));
            exchange.getResponseBody().flush();
            throw new IOException("so that the connection is closed");
        };

        assertThat(failure("pdf", StandInServer.PASSWORD))
                .startsWith("temporary")
                .contains("broke off");
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void cancellingDoesNotWaitForTheServerToRender() {
        var rendered = new CompletableFuture<Boolean>();
        server.answer = exchange -> {
            cancellation.cancel();
            rendered.completeOnTimeout(true, 30, TimeUnit.SECONDS).join();
        };

        String failure = failure("pdf", StandInServer.PASSWORD);
        rendered.complete(true);

        assertThat(failure).startsWith("temporary").contains("was cancelled");
        assertThat(server.queries).hasSize(1);
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void cancellingEndsAFileThatIsStillComing() {
        server.answer = exchange -> {
            exchange.sendResponseHeaders(200, 0);
            for (int sent = 0; ; sent++) {
                exchange.getResponseBody().write("%PDF-1.7 more".repeat(1_000).getBytes(UTF_8));
                if (sent == 1_000) {
                    cancellation.cancel();
                }
            }
        };

        assertThat(failure("pdf", StandInServer.PASSWORD))
                .startsWith("temporary")
                .contains("was cancelled");
    }

    private String failure(String format, String password) {
        ReportException failure = catchThrowableOfType(ReportException.class, () -> render(format, password));
        return (failure.isTemporary() ? "temporary: " : "permanent: ") + failure.getMessage();
    }

    private String render(String format, String password) throws ReportException, IOException {
        var engine = new SsrsEngine(
                () -> Map.of("old", () -> new ReportServer(server.url(), "CORP\\reports", new Secret(password))));
        var request = new RenderRequest(
                Report.of("cost", new ReportSource.Ssrs("old", "/Sales/R&D cost"), List.of()),
                new TreeMap<>(
                        Map.of("C", List.of("a&rs:Format=XML", "b"), "Day", LocalDateTime.parse("2027-01-04T00:00"))),
                ZonedDateTime.parse("2027-01-04T07:00Z"));
        var out = new ByteArrayOutputStream();
        engine.render(
                request,
                new Format(format, Map.of()),
                new DataSources() {
                    @Override
                    public Rows query(Query query) {
                        throw new AssertionError(query);
                    }

                    @Override
                    public Cancellation cancellation() {
                        return cancellation;
                    }
                },
                out);
        return out.toString(UTF_8);
    }
}
