package org.postrider.reports.ssrs;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postrider.model.settings.ReportServer;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.ReportException;

/** Asks a report server for the data of one report after another. */
public final class ServerData {
    /** These are the renderer's defaults, which RSReportServer.config may have changed. */
    private static final String USUAL_CSV = ServerFormat.CSV.arguments()
            + "&rc:ExcelMode=true&rc:UseFormattedValues=true&rc:NoHeader=false&rc:SuppressLineBreaks=false"
            + "&rc:FieldDelimiter=%2C&rc:Qualifier=%22&rc:Encoding=UTF-8";

    private final String name;
    private final ReportServer server;
    private @Nullable String shutOutBy;

    private ServerData(String name, ReportServer server) {
        this.name = name;
        this.server = server;
    }

    /**
     * Returns the data of one of the configured servers.
     *
     * @param name null if there is only one
     * @throws InvalidValueException if that does not settle which
     */
    public static ServerData of(@Nullable String name, Map<String, Supplier<ReportServer>> servers) {
        if (servers.isEmpty()) {
            throw new InvalidValueException(
                    "the configuration names no report server; add reportServers: {ssrs: {url: https://HOST/ReportServer, user: NAME, password: SECRET}}");
        }
        if (name == null && servers.size() > 1) {
            throw new InvalidValueException("there are several report servers; choose one of "
                    + String.join(", ", servers.keySet()) + " with --server");
        }
        String chosen = name == null ? servers.keySet().iterator().next() : name;
        Supplier<ReportServer> server = servers.get(chosen);
        if (server == null) {
            throw new InvalidValueException(Words.unknown("report server", chosen, servers.keySet()));
        }
        return new ServerData(chosen, server.get());
    }

    public String name() {
        return name;
    }

    /** Returns the user whom the server takes each request to be from. */
    public Optional<String> login() {
        return Optional.ofNullable(server.user());
    }

    /**
     * Returns why the server must not be asked again, once it was out of reach or has refused the login. A wrong
     * password, tried for each report, would lock the account.
     */
    public Optional<String> shutOutBy() {
        return Optional.ofNullable(shutOutBy);
    }

    /** Runs the report there, and writes its CSV. Only a failure to write is an {@link IOException}. */
    public void csv(String path, RenderRequest request, Cancellation cancellation, OutputStream out)
            throws ReportException, IOException {
        var download = new Download(
                name,
                server,
                UrlAccess.render(path, USUAL_CSV, request),
                request.report().timeout(),
                cancellation);
        try (download) {
            download.askIn(request.locale());
            download.copy(ServerFormat.CSV, out);
        } catch (ReportException e) {
            shutOutBy = download.isShutOut() ? e.getMessage() : null;
            throw e;
        }
    }
}
