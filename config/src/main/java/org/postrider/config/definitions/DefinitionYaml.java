package org.postrider.config.definitions;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.postrider.config.yaml.MistakesException;
import org.postrider.config.yaml.Node;
import org.postrider.config.yaml.Problems;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.DefinitionText;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.text.InvalidValueException;

/** Converts definitions to and from the YAML that the store keeps and {@code export} prints. */
public final class DefinitionYaml implements DefinitionText {
    @Override
    public String write(Definition definition) {
        return YamlText.of(DefinitionKeys.of(definition).map());
    }

    @Override
    public Definition read(Key key, String text) {
        var problems = new Problems();
        String origin = "the stored " + key;
        try {
            Optional<Definition> definition = Node.parse(origin, text, problems).stream()
                    .findFirst()
                    .flatMap(root -> root.attempt(node -> new DefinitionParser(ReferenceScope.STORED).read(key, node)));
            problems.throwIfAnyMistake();
            return definition.orElseThrow(() -> new InvalidValueException(origin + " is empty; apply it again"));
        } catch (MistakesException e) {
            throw new InvalidValueException(
                    e.mistakes().get(0) + " (if a newer Postrider applied it, upgrade this one)", e);
        }
    }

    /** Returns one file that holds them all. */
    public String export(List<Definition> definitions) {
        return YamlText.of(sections(definitions));
    }

    /**
     * Puts the definitions that no file manages under a key that {@code apply} ignores. Otherwise a file that began as
     * an export would later undo the changes that subscribers have made since.
     */
    public Map<String, Object> sections(List<Definition> inFiles, List<Definition> others) {
        Map<String, Object> sections = sections(inFiles);
        if (!others.isEmpty()) {
            sections.put("x-console", sections(others));
        }
        return sections;
    }

    /** Returns the definitions as maps, lists and scalars. */
    public Map<String, Object> sections(List<Definition> definitions) {
        Map<String, Object> sections = new LinkedHashMap<>();
        for (Kind kind : Kind.values()) {
            Map<String, Object> section = new TreeMap<>();
            definitions.stream().filter(it -> it.kind() == kind).forEach(it -> section.put(it.name(), keys(it)));
            if (!section.isEmpty()) {
                sections.put(kind.plural(), section);
            }
        }
        return sections;
    }

    public Map<String, Object> keys(Definition definition) {
        return DefinitionKeys.of(definition).map();
    }
}
