package org.postrider.reports.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.definition.ReusePolicy;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.text.Secret;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.RenderSummary;
import org.postrider.reports.api.ReportException;

/** Renders queries on one data source. */
final class OneSource implements AutoCloseable {
    final Cancellation cancellation = new Cancellation();

    private final JdbcDatabases databases;

    OneSource(String url, String user, String password, Path drivers) {
        this(new JdbcSettings(new Secret(url), user, new Secret(password)), drivers);
    }

    OneSource(JdbcSettings settings, Path drivers) {
        databases = new JdbcDatabases(Map.of("dw", () -> settings), drivers, 2, false);
    }

    static Report report(String query, Duration timeout) {
        return new Report(
                "r", null, new ReportSource.Sql("dw", query), List.of(), null, timeout, ReusePolicy.NONE, List.of());
    }

    RenderSummary render(Report report, Map<String, Object> parameters, Format format, OutputStream out)
            throws Exception {
        var request = new RenderRequest(report, parameters, ZonedDateTime.parse("2027-01-04T07:00Z"));
        return new SqlReportEngine().render(request, format, databases.live(cancellation), out);
    }

    /** The lines, without the byte order mark. */
    List<String> csv(String query, Map<String, Object> parameters) throws Exception {
        var out = new ByteArrayOutputStream();
        render(report(query, null), parameters, Format.DEFAULT, out);
        return out.toString(UTF_8).substring(1).lines().toList();
    }

    List<String> csv(String query) throws Exception {
        return csv(query, Map.of());
    }

    void assertFails(Report report, boolean temporary, String message) {
        var thrown = catchThrowableOfType(
                ReportException.class, () -> render(report, Map.of(), Format.DEFAULT, OutputStream.nullOutputStream()));
        assertThat(thrown).hasMessageContaining(message).hasMessageNotContaining("hunter22");
        assertThat(thrown.isTemporary()).isEqualTo(temporary);
    }

    @Override
    public void close() {
        databases.close();
    }
}
