package org.postrider.config.definitions;

import java.util.Set;
import org.postrider.config.Configuration;
import org.postrider.config.yaml.Node;
import org.postrider.model.definition.Delivery;
import org.postrider.model.settings.ChannelRules;
import org.postrider.model.settings.ReportRules;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;

/** Judges definitions against this machine's configuration, plugins and formats. */
record MachineChecks(Configuration configuration, ChannelRules channelRules, ReportRules reportRules) {
    void delivery(Delivery delivery, Node node) {
        warnIfAbsent("channel", delivery.via(), configuration.channels().keySet(), node.at("via"));
        node.complain(
                channelRules.checkDelivery(configuration.channelTypes().get(delivery.via()), delivery.settings()));
        if (reportRules.formats().contains(delivery.format().name())) {
            node.at("options").complain(reportRules.checkOptions(delivery.format()));
        } else {
            node.at("format").mistake(Words.unknown("format", delivery.format().name(), reportRules.formats()));
        }
    }

    void dataSource(String name, Node node) {
        warnIfAbsent("data source", name, configuration.dataSources().keySet(), node);
    }

    private static void warnIfAbsent(String what, String name, Set<String> configured, Node node) {
        if (!configured.contains(name)) {
            node.warning(what + " " + Words.quote(name) + " is not in this machine's configuration"
                    + Suggestions.hint(name, configured));
        }
    }
}
