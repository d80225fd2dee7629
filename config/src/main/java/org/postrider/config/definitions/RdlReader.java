package org.postrider.config.definitions;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.postrider.config.yaml.Fields;
import org.postrider.config.yaml.Node;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.settings.RdlOutline;
import org.postrider.model.settings.ReportRules;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.PackedText;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Words;

/** Reads the keys of a report that is an RDL file. */
final class RdlReader {
    private final ReferenceScope scope;
    private final Optional<Node> file;
    private final Optional<Map<String, PackedText>> packed;
    private final Optional<String> usual;
    private final Map<String, Node> mapped = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final boolean allowPlaceholders;

    record Read(ReportSource source, List<Parameter> parameters) {}

    RdlReader(Fields fields, ReferenceScope scope) {
        this.scope = scope;
        file = fields.required("rdl", node -> node.as(text -> node));
        packed = fields.optional("files", it -> it.map(node -> new PackedText(node.text())));
        usual = fields.optional("dataSource", it -> it.as(Key::checkName));
        fields.optional("dataSources", it -> it.map(node -> node.as(text -> node)))
                .ifPresent(mapped::putAll);
        allowPlaceholders = fields.optional("allowPlaceholders", Node::flag).orElse(false);
    }

    /**
     * Must be called after {@link Fields#end}. A stored definition says all that the file would, so the file need not
     * be parsed again.
     */
    Read read(Node report, List<Parameter> written) {
        Node node = file.orElseThrow();
        if (scope.machine().isEmpty()) {
            Map<String, String> sources = new LinkedHashMap<>();
            mapped.forEach((name, target) -> sources.put(name, target.text()));
            return new Read(
                    new ReportSource.Rdl(node.text(), packed.orElse(Map.of()), sources, allowPlaceholders), written);
        }
        MachineChecks machine = scope.machine().get();
        String name = packed.isPresent() ? node.text() : node.text().replaceFirst(".*[/\\\\]", "");
        RdlOutline outline = Fields.needed(node.attempt(it -> outline(name, it, machine.reportRules())));
        ReportSource.Rdl source = outline.source(name, this::configured, allowPlaceholders);
        mapped.forEach((own, target) -> {
            if (outline.dataSources().stream().noneMatch(own::equalsIgnoreCase)) {
                target.mistake(name + " queries no data source " + Words.quote(own)
                        + Suggestions.hint(own, outline.dataSources()));
            }
        });
        source.sources()
                .forEach((own, target) -> machine.dataSource(
                        target, mapped.getOrDefault(own, report.at(usual.isPresent() ? "dataSource" : "rdl"))));
        return new Read(source, overridden(outline.parameters(), written, report.at("parameters")));
    }

    private RdlOutline outline(String name, Node node, ReportRules rules) {
        if (packed.isEmpty()) {
            return rules.outline(name, scope.fileText(node), new ReportFolder(ReferenceScope.path(node)));
        }
        RdlOutline.Folder folder =
                wanted -> packed.map(files -> files.get(wanted)).map(PackedText::text);
        return rules.outline(
                name,
                folder.find(name)
                        .orElseThrow(() -> new InvalidValueException(
                                "files lacks " + Words.quote(name) + "; leave files out to read it from its folder")),
                folder);
    }

    private String configured(String own) {
        return Optional.ofNullable(mapped.get(own))
                .map(Node::text)
                .or(() -> usual)
                .orElse(own);
    }

    /** The file declares the parameters. The definition can only change their defaults and who may set them. */
    private static List<Parameter> overridden(List<Parameter> declared, List<Parameter> written, Node node) {
        Map<String, Parameter> all = new LinkedHashMap<>();
        declared.forEach(parameter -> all.put(parameter.name(), parameter));
        for (Parameter parameter : written) {
            Parameter own = all.get(parameter.name());
            if (own == null) {
                node.at(parameter.name())
                        .mistake("the RDL file has no parameter " + Words.quote(parameter.name())
                                + Suggestions.hint(parameter.name(), all.keySet()));
            } else {
                all.put(own.name(), own.overriddenBy(parameter));
            }
        }
        return List.copyOf(all.values());
    }
}
