package org.postrider.importer.ssrs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postrider.importer.ImportLog;
import org.postrider.importer.Names;
import org.postrider.importer.StarterConfig;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.format.Culture;

/**
 * Makes a destination of one subscription's delivery settings.
 *
 * @param holds takes the reasons for which the subscription must not run as it is
 */
record DeliveryImport(
        StoredValues stored,
        ImportedReport report,
        Culture culture,
        SsrsOptions options,
        StarterConfig config,
        ImportLog.Entry entry,
        List<String> holds) {
    private static final String MAIL_SETTINGS =
            "TO|CC|BCC|ReplyTo|Subject|Comment|Priority|RenderFormat|IncludeReport|IncludeLink|SendEmailToUserAlias";
    private static final String FILE_SETTINGS =
            "PATH|FILENAME|FILEEXTN|RENDER_FORMAT|WRITEMODE|USERNAME|PASSWORD|DEFAULTCREDENTIALS";
    private static final Pattern SHARE =
            Pattern.compile("[\\\\/]{2}([^\\\\/]+)[\\\\/]([^\\\\/]+)[\\\\/]*(.*?)[\\\\/]*");

    Delivery of(String extension) {
        return switch (extension.toLowerCase(Locale.ROOT)) {
            case "report server email" -> mail();
            case "report server fileshare" -> file();
            // An export cannot tell the provider that is called NULL from none, which is what a cache's plan has.
            case "", "null" -> nowhere();
            default ->
                throw new InvalidValueException("Postrider has no delivery like " + Words.quote(extension)
                        + "; write it by hand, for a channel such as sharepoint, file or webhook, or for a plugin");
        };
    }

    private Delivery nowhere() {
        if (stored.names().stream().anyMatch(it -> it.matches("(?i)PATH"))) {
            throw new InvalidValueException(
                    "it has the settings of a file, but no DeliveryExtension; export Subscriptions again");
        }
        if (stored.names().stream().anyMatch(it -> it.matches("(?i)TO|CC|BCC"))) {
            entry.changed("It has recipients, but its DeliveryExtension is NULL, so it mails nobody; check that");
        }
        return new Delivery(config.discardChannel(), List.of(Format.DEFAULT), Map.of());
    }

    private Delivery mail() {
        nameOtherSettings(MAIL_SETTINGS);
        Map<String, Value> settings = new LinkedHashMap<>();
        for (String key : List.of("to", "cc", "bcc", "replyTo")) {
            List<String> addresses = stored.placeholder(key)
                    .map(List::of)
                    .orElseGet(() -> Stream.of(stored.constant(key).split(";", -1))
                            .map(String::strip)
                            .filter(it -> !it.isEmpty())
                            .map(this::address)
                            .toList());
            if (stored.placeholder(key).isPresent() && !options.mailDomain().isEmpty()) {
                entry.note("Its query must give whole addresses, since they are not completed with a domain");
            }
            if (!addresses.isEmpty()) {
                settings.put(key, Value.of(addresses));
            }
        }
        put(settings, "subject", stored.template("Subject", this::withVariables));
        put(settings, "body", stored.template("Comment", this::withVariables));
        if (stored.constant("Comment").matches("(?is).*<(br|p|b|a|div|table)\\b.*")) {
            entry.changed("Its comment is sent as plain text, so take the HTML out of body");
        }
        put(
                settings,
                "priority",
                stored.template("Priority", it -> it.toLowerCase(Locale.ROOT)).filter(it -> !it.equals("normal")));
        put(settings, "name", Optional.ofNullable(report.report().title()).map(ParameterTexts::literal));
        FormatImport.Choice format = format("RenderFormat");
        put(settings, "extension", format.extension());
        Optional<String> withReport = stored.template("IncludeReport", it -> it.toLowerCase(Locale.ROOT))
                .filter(it -> !it.equals("true"));
        // SSRS makes a report in these formats the mail itself.
        boolean isBody = withReport.isEmpty()
                && format.format().name().matches("m?html")
                && options.renderers().isEmbedded(stored.constant("RenderFormat"));

        put(settings, "inline", Optional.of("true").filter(it -> isBody));
        put(settings, "includeReport", isBody ? Optional.of("false") : withReport);
        put(
                settings,
                "includeLink",
                stored.template("IncludeLink", it -> it.toLowerCase(Locale.ROOT))
                        .filter(it -> !it.equals("false")));
        if (settings.containsKey("includeLink")) {
            entry.changed("its link leads to Postrider's console, and is there only once console.url is configured");
        }
        return new Delivery(
                config.mailChannel(), List.of(isBody ? new Format("html", Map.of()) : format.format()), settings);
    }

    private String address(String typed) {
        if (typed.contains("@")) {
            return ParameterTexts.literal(typed);
        }
        if (options.mailDomain().isEmpty()) {
            throw new InvalidValueException("its recipient " + Words.quote(typed)
                    + " has no domain; import with --server-config or --mail-domain");
        }
        entry.note(Words.quote(typed) + " is completed with " + options.mailDomain());
        return ParameterTexts.literal(typed) + "@" + options.mailDomain();
    }

    private Delivery file() {
        nameOtherSettings(FILE_SETTINGS);

        FormatImport.Choice format = format("RENDER_FORMAT");
        Map<String, Value> settings = new LinkedHashMap<>();
        Matcher share = SHARE.matcher(stored.constant("PATH"));
        String via;
        if (share.matches()) {
            String root = ("\\\\" + share.group(1) + "\\" + share.group(2)).toLowerCase(Locale.ROOT);
            String name = Names.slug(root);
            via = config.fileChannel(
                    root.matches("\\\\\\\\[a-z\\d.]+\\\\[a-z\\d]+") ? name : name + "-" + Names.mark(root), root);
            put(
                    settings,
                    "path",
                    Optional.of(ParameterTexts.literal(share.group(3).replace('\\', '/')))
                            .filter(it -> !it.isEmpty()));
        } else {
            via = config.fileChannel("files", "");
            put(settings, "path", stored.placeholder("PATH"));
            holds.add(
                    stored.placeholder("PATH").isPresent()
                            ? "its query gives whole paths, and here they start at the root of the channel files; change the query"
                            : "its path " + Words.quote(stored.constant("PATH"))
                                    + " is no share; give it one under the channel files");
        }
        put(
                settings,
                "name",
                stored.template(
                        "FILENAME",
                        name -> ParameterTexts.literal(name)
                                .replaceAll("(?i)@timestamp", "{{due:yyyy_MM_dd_HHmmss}}")));
        boolean addsExtension =
                stored.constant("FILEEXTN").isEmpty() || Words.parseBoolean(stored.constant("FILEEXTN"));
        put(settings, "extension", addsExtension ? format.extension() : Optional.of(""));
        if (!addsExtension && format.isAnother()) {
            holds.add("its file would keep its name, but be of another type; check what reads it");
        }
        if (stored.placeholder("FILEEXTN").isPresent()) {
            entry.changed("Each file gets its extension, whatever the query says");
        }
        put(
                settings,
                "writeMode",
                stored.template(
                                "WRITEMODE",
                                it -> it.equalsIgnoreCase("AutoIncrement")
                                        ? "autoIncrement"
                                        : it.toLowerCase(Locale.ROOT))
                        .or(() -> Optional.of("none")));
        return new Delivery(via, List.of(format.format()), settings);
    }

    private FormatImport.Choice format(String key) {
        boolean isRemote = report.report().source() instanceof ReportSource.Ssrs;
        return new FormatImport(options.renderers(), isRemote, entry, holds).of(stored, key);
    }

    private void nameOtherSettings(String known) {
        stored.names().stream()
                .filter(name -> !name.matches("(?i)" + known)
                        && stored.template(name, it -> it).isPresent())
                .forEach(name -> entry.changed("Its delivery's setting " + name + " is not carried over"));
    }

    private String withVariables(String text) {
        String time = (culture.shortDate() + " " + culture.longTime()).replace("tt", "a");
        String name = report.report().title() == null
                ? "{{report}}"
                : ParameterTexts.literal(report.item().name());
        return Pattern.compile("(?i)@(ReportName|ExecutionTime)")
                .matcher(ParameterTexts.literal(text))
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1).equalsIgnoreCase("ReportName") ? name : "{{due:" + time + "}}"));
    }

    private static void put(Map<String, Value> settings, String key, Optional<String> text) {
        text.ifPresent(it -> settings.put(key, Value.of(it)));
    }
}
