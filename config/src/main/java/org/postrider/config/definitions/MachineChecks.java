package org.postrider.config.definitions;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.postrider.config.Configuration;
import org.postrider.config.yaml.MistakesException;
import org.postrider.config.yaml.Node;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Protection;
import org.postrider.model.placeholder.Template;
import org.postrider.model.settings.ChannelRules;
import org.postrider.model.settings.PasswordSettings;
import org.postrider.model.settings.ReportRules;
import org.postrider.model.settings.SettingProblem;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;

/** Judges definitions against this machine's configuration, plugins and formats. */
record MachineChecks(Configuration configuration, ChannelRules channelRules, ReportRules reportRules) {
    void delivery(Delivery delivery, Optional<List<String>> reports, Node node) {
        String type = configuration.channelTypes().get(delivery.via());
        if (channel(delivery.via(), delivery.settings(), node) && type != null && reports.isPresent()) {
            node.complain(channelRules.checkInContext(
                    type,
                    delivery.settings(),
                    reports.get(),
                    () -> ifInReach(configuration.channels(), delivery.via())));
        }
        Optional.ofNullable(delivery.protection()).ifPresent(it -> password(it, node.at("password")));
        List<List<SettingProblem>> byFormat = new ArrayList<>();
        for (Format format : delivery.formats()) {
            if (!Template.parse(format.name()).isConstant()) {
                reportRules
                        .formats()
                        .forEach(name -> byFormat.add(reportRules.checkOptions(new Format(name, format.options()))));
            } else if (reportRules.formats().contains(format.name())) {
                byFormat.add(reportRules.checkOptions(format));
            } else {
                node.at("format").mistake(Words.unknown("format", format.name(), reportRules.formats()));
            }
        }
        // Formats share their options, so one is wrong only if none of them can use it.
        node.at("options")
                .complain(byFormat.stream()
                        .flatMap(List::stream)
                        .filter(complaint -> byFormat.stream()
                                .allMatch(others ->
                                        others.stream().anyMatch(it -> Objects.equals(it.key(), complaint.key()))))
                        .toList());
    }

    /** Returns false if the settings have a mistake. */
    boolean channel(String via, Map<String, Value> settings, Node node) {
        warnIfAbsent("channel", via, configuration.channels().keySet(), node.at("via"));
        List<SettingProblem> problems =
                channelRules.checkDelivery(configuration.channelTypes().get(via), settings);
        node.complain(problems.stream().map(MachineChecks::withCure).toList());
        return problems.isEmpty();
    }

    private static <T> Optional<T> ifInReach(Map<String, Supplier<T>> configured, String name) {
        try {
            return Optional.ofNullable(configured.get(name)).map(Supplier::get);
        } catch (MistakesException secretsOutOfReach) {
            // Definitions may be checked where the secrets are not. What they do is judged again when it runs.
            return Optional.empty();
        }
    }

    /** Whoever types a password where no plugin takes one means the password on a file. */
    private static SettingProblem withCure(SettingProblem problem) {
        return "password".equalsIgnoreCase(problem.key()) && problem.message().contains("is unknown")
                ? new SettingProblem(
                        problem.key(),
                        "a password is never written into a definition; name its place, as"
                                + " password: {secret: NAME} or password: {column: NAME}")
                : problem;
    }

    private void password(Protection protection, Node node) {
        PasswordSettings passwords = configuration.passwords();
        if (protection.source() == Protection.Source.SECRET) {
            warnIfAbsent("secret", protection.name(), passwords.secrets().keySet(), node);
        } else if (passwords.keys() == null) {
            node.warning("a password from a column needs a passwordKey, which is not in this machine's configuration");
        }
    }

    void reportServer(String name, Node node) {
        warnIfAbsent("report server", name, configuration.reportServers().keySet(), node);
    }

    void host(String name, Node node) {
        warnIfAbsent("host", name, configuration.hosts().keySet(), node);
    }

    void watchedChannel(String name, Node node) {
        warnIfAbsent("channel", name, configuration.channels().keySet(), node);
    }

    void dataSource(String name, Node node) {
        warnIfAbsent("data source", name, configuration.dataSources().keySet(), node);
    }

    void changedDataSource(String name, Node node) {
        if (ifInReach(configuration.dataSources(), name)
                .filter(it -> !it.writable())
                .isPresent()) {
            node.warning("this step would fail, since data source " + Words.quote(name)
                    + " may not be changed; give it writable: true in the configuration");
        }
    }

    private static void warnIfAbsent(String what, String name, Set<String> configured, Node node) {
        if (!configured.contains(name)) {
            node.warning(what + " " + Words.quote(name) + " is not in this machine's configuration"
                    + Suggestions.hint(name, configured));
        }
    }
}
