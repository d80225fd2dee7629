package org.postrider.config;

import static java.util.Objects.requireNonNull;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postrider.config.yaml.Fields;
import org.postrider.config.yaml.MistakesException;
import org.postrider.config.yaml.Node;
import org.postrider.model.settings.AgentSettings;
import org.postrider.model.settings.AlertSettings;
import org.postrider.model.settings.ChannelLimits;
import org.postrider.model.settings.ChannelRules;
import org.postrider.model.settings.ChannelSettings;
import org.postrider.model.settings.Complaint;
import org.postrider.model.settings.HistorySettings;
import org.postrider.model.settings.JdbcSettings;
import org.postrider.model.settings.ProcessorSettings;
import org.postrider.model.settings.RetryPolicy;
import org.postrider.model.settings.Sandbox;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Secret;
import org.postrider.model.text.Sizes;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;

/** The keys of {@code postrider.yaml}. */
final class ConfigurationSections {
    private final References references;
    private final Path folder;
    private final ChannelRules channelRules;

    ConfigurationSections(References references, Path folder, ChannelRules channelRules) {
        this.references = references;
        this.folder = folder;
        this.channelRules = channelRules;
    }

    Configuration read(Node root, @Nullable Path file, Path defaultStateDir) {
        Fields fields = root.expanding(this::expandNow).fields();
        fields.skipExtensions();
        var database = fields.optional("database", node -> whenNeeded(node, it -> Optional.of(store(it))));
        var stateDir = fields.optional("stateDir", node -> node.as(this::path));
        var enabled = fields.optional("scheduleEventsAndReportDeliveryEnabled", Node::flag);
        var agent = fields.optional("agent", ConfigurationSections::agent);
        var processor = fields.optional("processor", ConfigurationSections::processor);
        var history = fields.optional("history", ConfigurationSections::history);
        var dataSources = fields.optional(
                "dataSources", node -> node.map(entry -> whenNeeded(entry, ConfigurationSections::jdbc)));
        Map<String, String> types = new LinkedHashMap<>();
        var channels =
                fields.optional("channels", node -> node.map(entry -> whenNeeded(entry, it -> channel(it, types))));
        var alerts = fields.optional("alerts", node -> alerts(node, types));
        var sandbox = fields.optional("sandbox", this::sandbox);
        fields.end();
        return new Configuration(
                file,
                database.orElse(Optional::empty),
                stateDir.orElse(defaultStateDir),
                enabled.orElse(true),
                agent.orElse(AgentSettings.DEFAULTS),
                processor.orElse(ProcessorSettings.DEFAULTS),
                history.orElse(HistorySettings.DEFAULTS),
                dataSources.orElse(Map.of()),
                channels.orElse(Map.of()),
                types,
                alerts.orElse(null),
                sandbox.orElse(null));
    }

    private String expandNow(String text) {
        try {
            return references.expand(text);
        } catch (References.OutOfReachException e) {
            throw new InvalidValueException(requireNonNull(e.getMessage()), e);
        }
    }

    /** Reads now, but keeps a secret that is out of reach as a mistake for whoever asks for this part. */
    private <T> Supplier<T> whenNeeded(Node node, Function<Node, T> reader) {
        try {
            T value = reader.apply(node.expanding(references::expand));
            return () -> value;
        } catch (References.OutOfReachException e) {
            return () -> {
                throw new MistakesException(node.place(), node.name() + ": " + e.getMessage());
            };
        }
    }

    private Path path(String typed) {
        try {
            return folder.resolve(typed).normalize();
        } catch (InvalidPathException e) {
            throw new InvalidValueException(Words.quote(typed) + " is not a path: " + e.getReason(), e);
        }
    }

    private static JdbcSettings store(Node node) {
        JdbcSettings settings = jdbc(node);
        if (!settings.url().reveal().startsWith("jdbc:mysql:")) {
            node.at("url")
                    .mistake(
                            "the database's url must start with jdbc:mysql:, for MariaDB too; leave database out to use the embedded one");
        }
        return settings;
    }

    private static JdbcSettings jdbc(Node node) {
        Fields fields = node.fields();
        var url = fields.required("url", it -> it.as(ConfigurationSections::jdbcUrl));
        var user = fields.optional("user", Node::text);
        var password = fields.optional("password", it -> it.as(Secret::new));
        fields.end();
        return new JdbcSettings(url.orElseThrow(), user.orElse(null), password.orElse(null));
    }

    private static Secret jdbcUrl(String typed) {
        if (!typed.strip().startsWith("jdbc:")) {
            throw new InvalidValueException("this is not a JDBC URL; write it like jdbc:mysql://db.example.com/sales");
        }
        return new Secret(typed.strip());
    }

    private static AgentSettings agent(Node node) {
        Fields fields = node.fields();
        var grace = fields.optional("grace", atLeast("0s"));
        fields.end();
        return new AgentSettings(grace.orElse(AgentSettings.DEFAULTS.grace()));
    }

    private static ProcessorSettings processor(Node node) {
        Fields fields = node.fields();
        ProcessorSettings usual = ProcessorSettings.DEFAULTS;
        var settings = new ProcessorSettings(
                fields.optional("pollingInterval", atLeast("10ms")).orElse(usual.pollingInterval()),
                fields.optional("isEventService", Node::flag).orElse(usual.isEventService()),
                fields.optional("isNotificationService", Node::flag).orElse(usual.isNotificationService()),
                fields.optional("workers", between(1, 256)).orElse(usual.workers()),
                fields.optional("lease", atLeast("1s")).orElse(usual.lease()),
                fields.optional("maxQueueAge", atLeast("1s")).orElse(usual.maxQueueAge()));
        fields.end();
        return settings;
    }

    private static HistorySettings history(Node node) {
        Fields fields = node.fields();
        HistorySettings usual = HistorySettings.DEFAULTS;
        var settings = new HistorySettings(
                fields.optional("keep", atLeast("1s")).orElse(usual.keep()),
                fields.optional("keepFiles", atLeast("0s")).orElse(usual.keepFiles()),
                fields.optional("maxFileSize", it -> it.as(Sizes::parse)).orElse(usual.maxFileSize()));
        fields.end();
        return settings;
    }

    private ChannelSettings channel(Node node, Map<String, String> types) {
        Fields fields = node.fields();
        var type = fields.required("type", it -> it.isWord("null") ? channelType("null") : it.as(this::channelType));
        type.ifPresent(known -> types.put(node.name(), known));
        RetryPolicy usual = RetryPolicy.DEFAULTS;
        var retries = new RetryPolicy(
                either(fields, "maxNumberOfRetries", "maxRetries", between(0, 10_000))
                        .orElse(usual.maxNumberOfRetries()),
                either(fields, "periodBetweenRetries", "secondsBeforeRetry", atLeast("0s"))
                        .orElse(usual.periodBetweenRetries()));
        var limits = new ChannelLimits(
                fields.optional("rateLimit", it -> it.as(ChannelLimits::parseRate))
                        .orElse(ChannelLimits.DEFAULTS.spacing()),
                fields.optional("attemptTimeout", atLeast("1s")).orElse(ChannelLimits.DEFAULTS.attemptTimeout()));
        Map<String, Value> own = fields.rest(Node::value);
        fields.end();
        var channel = new ChannelSettings(node.name(), type.orElseThrow(), retries, limits, own, folder);
        for (Complaint complaint : channelRules.checkChannel(channel)) {
            Node place = node.at(complaint.key());
            place.mistake(place.asTyped(complaint.message()));
        }
        return channel;
    }

    private AlertSettings alerts(Node node, Map<String, String> types) {
        Fields fields = node.fields();
        var via = fields.required(
                "via",
                it -> it.as(name -> {
                    if (!types.containsKey(name)) {
                        throw new InvalidValueException(Words.unknown("channel", name, types.keySet()));
                    }
                    return name;
                }));
        var owners = fields.optional("owners", Node::flag);
        Map<String, Value> own = fields.rest(Node::value);
        fields.end();
        node.complain(channelRules.checkDelivery(types.get(via.orElseThrow()), own));
        return new AlertSettings(via.orElseThrow(), owners.orElse(false), own);
    }

    private Sandbox sandbox(Node node) {
        Fields fields = node.fields();
        var mailTo = fields.optional("mailTo", it -> it.as(Words::parseAddress));
        var place = fields.optional("folder", it -> it.as(this::path));
        fields.end();
        return new Sandbox(mailTo.orElse(null), place.orElse(null));
    }

    private String channelType(String typed) {
        String type = typed.strip().toLowerCase(Locale.ROOT);
        if (!channelRules.types().contains(type)) {
            throw new InvalidValueException(Words.unknown("channel type", typed, channelRules.types()));
        }
        return type;
    }

    /** A key that also goes by the name it has in SSRS. */
    private static <T> Optional<T> either(Fields fields, String key, String alias, Function<Node, T> reader) {
        return fields.has(alias)
                ? fields.oneOf(List.of(Map.entry(key, reader), Map.entry(alias, reader)))
                : fields.optional(key, reader);
    }

    private static Function<Node, Duration> atLeast(String least) {
        return node -> node.as(typed -> {
            Duration duration = Durations.parse(typed);
            if (duration.compareTo(Durations.parse(least)) < 0) {
                throw new InvalidValueException(
                        node.name() + " must be at least " + least + ", not " + Words.quote(typed));
            }
            return duration;
        });
    }

    private static Function<Node, Integer> between(int least, int most) {
        return node -> node.as(typed -> {
            int number = Words.parseInteger(typed);
            if (number < least || number > most) {
                throw new InvalidValueException(
                        node.name() + " must be from " + least + " to " + most + ", not " + Words.quote(typed));
            }
            return number;
        });
    }
}
