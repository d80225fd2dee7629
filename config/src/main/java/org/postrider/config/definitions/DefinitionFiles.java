package org.postrider.config.definitions;

import java.util.List;
import org.postrider.config.yaml.Problem;
import org.postrider.model.definition.Definition;

/** What some files define, with what their author should know about them. */
public record DefinitionFiles(List<Definition> definitions, List<Problem> warnings) {
    public DefinitionFiles {
        definitions = List.copyOf(definitions);
        warnings = List.copyOf(warnings);
    }
}
