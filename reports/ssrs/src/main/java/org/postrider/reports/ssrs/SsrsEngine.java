package org.postrider.reports.ssrs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.definition.Reuse;
import org.postrider.model.settings.Complaint;
import org.postrider.model.settings.ReportServer;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.RenderSummary;
import org.postrider.reports.api.ReportEngine;
import org.postrider.reports.api.ReportException;

/** The engine for reports that stay on a report server. It passes on the server's file as it is. */
public final class SsrsEngine implements ReportEngine {
    /** The server does not say how many rows there were, and none would mean that the report is empty. */
    private static final long ROWS = 1;

    private final Supplier<Map<String, Supplier<ReportServer>>> servers;

    /** The servers are asked for only when one is needed. */
    public SsrsEngine(Supplier<Map<String, Supplier<ReportServer>>> servers) {
        this.servers = servers;
    }

    @Override
    public boolean renders(Report report) {
        return report.source() instanceof ReportSource.Ssrs;
    }

    @Override
    public List<Complaint> checkReport(Report report) {
        Reuse reuse = report.reuse();
        String key = reuse.snapshot() != null ? "snapshot" : reuse.history() != null ? "history" : "cache";
        return reuse.equals(Reuse.NONE)
                ? List.of()
                : List.of(new Complaint(key, "the report server has this report's rows, so set its " + key + " there"));
    }

    @Override
    public String variant(RenderRequest request) {
        return "";
    }

    /** There is nothing to record: each format is a request of its own. */
    @Override
    public long fetch(RenderRequest request, DataSources data) {
        return ROWS;
    }

    @Override
    public RenderSummary render(RenderRequest request, Format format, DataSources data, OutputStream out)
            throws ReportException, IOException {
        var source = (ReportSource.Ssrs) request.report().source();
        Supplier<ReportServer> server = servers.get().get(source.server());
        if (server == null) {
            throw ReportException.permanent(
                    "report server " + Words.quote(source.server()) + " is not in this machine's configuration"
                            + Suggestions.hint(source.server(), servers.get().keySet()),
                    null);
        }
        ServerFormat wanted = ServerFormat.of(format.name());
        new Download(source.server(), server.get(), request.report().timeout())
                .copy(query(source.path(), wanted, request.parameters()), wanted, data.cancellation(), out);
        List<String> unused = format.options().entrySet().stream()
                .filter(it -> !(it.getKey() + "=" + it.getValue()).equalsIgnoreCase("escapeFormulas=false"))
                .map(Map.Entry::getKey)
                .toList();
        return new RenderSummary(
                ROWS,
                unused.isEmpty()
                        ? List.of()
                        : List.of("the file is as the report server made it, without the options "
                                + String.join(", ", unused)));
    }

    /** Asks for the list of its top folder, which takes a login and renders nothing. */
    public static String probe(String name, ReportServer server) throws ReportException, IOException {
        new Download(name, server, Duration.ofSeconds(60)).probe(encoded("/") + "&rs:Command=ListChildren");
        return "answers, and takes the login";
    }

    private static String query(String path, ServerFormat format, Map<String, Object> parameters) {
        var query = new StringJoiner("&")
                .add(encoded(path))
                .add("rs:Command=Render")
                .add(format.arguments())
                .add("rs:ParameterLanguage=en-US");
        parameters.forEach((name, value) -> (value instanceof List<?> several ? several : List.of(value))
                .forEach(item -> query.add(encoded(name) + "=" + encoded(text(item)))));
        return query.toString();
    }

    private static String text(Object value) {
        return value instanceof BigDecimal number
                ? number.toPlainString()
                : value instanceof LocalDateTime time
                        ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time)
                        : value.toString();
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
