package org.postrider.importer.ssrs;

import java.util.Locale;
import java.util.Optional;
import org.postrider.importer.ImportLog;
import org.postrider.importer.connection.Connection;
import org.postrider.importer.source.Row;
import org.postrider.reports.rdl.parse.Element;

/** Puts together what a data source's file and its row in the table DataSource say of its connection. */
final class Connections {
    private static final int PROMPT = 1;
    private static final int INTEGRATED = 3;
    private static final int ENABLED = 1;
    private static final int WINDOWS_CREDENTIALS = 8;

    private Connections() {}

    /** The file is as it was published, so the row has the last word. */
    static Connection of(Optional<Element> file, Optional<Row> any, ImportLog.Entry entry) {
        Optional<Row> row = any.filter(it -> !it.text("Extension").isBlank());
        Optional<Integer> retrieval = row.map(it -> it.small("CredentialRetrieval"));
        Optional<Long> flags = row.filter(it -> !it.text("Flags").isBlank()).map(it -> it.number("Flags"));
        if (retrieval.filter(it -> it == PROMPT || it == INTEGRATED).isPresent()) {
            entry.changed(
                    "It used each viewer's own login, and has one for all here; check that nobody sees more by that");
        }
        if (flags.map(it -> (it & ENABLED) == 0)
                .orElseGet(() -> word(file, "Enabled").equalsIgnoreCase("false"))) {
            entry.changed("It was disabled on the old server, so nothing that uses it ran there");
        }
        String published = word(file, "Extension") + word(file, "DataProvider");
        String provider = row.map(it -> it.text("Extension").strip()).orElse(published);
        boolean isIntegrated = retrieval
                .map(it -> it == INTEGRATED)
                .orElseGet(() -> word(file, "CredentialRetrieval").equalsIgnoreCase("Integrated")
                        || file.filter(it -> it.flag("IntegratedSecurity")).isPresent());
        boolean isWindowsAccount = flags.map(it -> (it & WINDOWS_CREDENTIALS) != 0)
                .orElseGet(
                        () -> file.filter(it -> it.flag("WindowsCredentials")).isPresent());
        return new Connection(
                provider,
                text(word(file, "ConnectString"), published, provider, entry),
                isIntegrated || isWindowsAccount);
    }

    /** A string that was written for another kind of database would give a URL that only looks right. */
    private static String text(String text, String published, String provider, ImportLog.Entry entry) {
        if (text.isEmpty()) {
            return text;
        }
        if (!published.isEmpty() && !family(published).equals(family(provider))) {
            entry.changed("Its file was published for " + published + ", but the server has " + provider
                    + ", so the file's connection string is not used");
            return "";
        }
        entry.note("Its connection string is as it was published; check that nobody has changed it on the server");
        return text;
    }

    /** The providers for SQL Server and for its relatives in Azure take the same strings. */
    private static String family(String provider) {
        return provider.toUpperCase(Locale.ROOT).replaceFirst("^SQL.*", "SQL");
    }

    private static String word(Optional<Element> file, String name) {
        return file.map(it -> it.word(name)).orElse("");
    }
}
