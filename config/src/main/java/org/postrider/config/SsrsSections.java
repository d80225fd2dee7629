package org.postrider.config;

import java.util.List;
import java.util.Optional;
import org.postrider.config.yaml.Fields;
import org.postrider.config.yaml.Node;
import org.postrider.model.settings.EventSource;
import org.postrider.model.settings.ReportServer;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Secret;
import org.postrider.model.text.Words;

/** The keys of {@code postrider.yaml} that connect it with what is left of an SSRS installation. */
final class SsrsSections {
    private static final String NAME_PART = "(?:[\\p{L}_][\\w$]*|\\[[^]]+]|\"[^\"]+\"|`[^`]+`)";

    private SsrsSections() {}

    static ReportServer reportServer(Node node) {
        Fields fields = node.fields();
        var url = fields.required("url", it -> it.as(ReportServer::parseUrl));
        var user = fields.optional("user", Node::text);
        var password =
                user.isPresent() ? fields.required("password", it -> it.as(Secret::new)) : Optional.<Secret>empty();
        fields.end();
        return new ReportServer(url.orElseThrow(), user.orElse(null), password.orElse(null));
    }

    static EventSource eventSource(Node node, Node dataSources) {
        Fields fields = node.fields();
        var dataSource = fields.required("dataSource", it -> writable(it.text(), dataSources));
        var table = fields.optional("table", it -> it.as(SsrsSections::table));
        fields.end();
        return new EventSource(node.name(), dataSource.orElseThrow(), table.orElse("postrider_outbox"));
    }

    private static String writable(String name, Node dataSources) {
        List<Node> all = dataSources.name().equalsIgnoreCase("dataSources") ? dataSources.entries() : List.of();
        Node source = all.stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidValueException(Words.unknown(
                        "data source", name, all.stream().map(Node::name).toList())));
        if (!source.at("writable").isScalar() || !source.at("writable").flag()) {
            throw new InvalidValueException("events are deleted from it once they are queued, so give the data source "
                    + name + " writable: true");
        }
        return name;
    }

    private static String table(String typed) {
        if (!typed.matches("(?U)" + NAME_PART + "(\\." + NAME_PART + "){0,2}")) {
            throw new InvalidValueException(
                    Words.quote(typed) + " is no table's name; write one such as dbo.postrider_outbox");
        }
        return typed;
    }
}
