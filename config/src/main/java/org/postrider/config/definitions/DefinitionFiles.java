package org.postrider.config.definitions;

import java.util.List;
import java.util.stream.Stream;
import org.postrider.config.yaml.Problem;
import org.postrider.model.definition.Definition;

/** The definitions in some files, with the warnings that their author should see. */
public record DefinitionFiles(List<Definition> definitions, List<Problem> warnings) {
    public DefinitionFiles {
        definitions = List.copyOf(definitions);
        warnings = List.copyOf(warnings);
    }

    /** Returns the warnings as lines, followed by others that have no place in a file. */
    public List<String> warningsWith(List<String> others) {
        return Stream.concat(
                        warnings.stream().map(Problem::asWarning),
                        others.stream().map(it -> "warning: " + it))
                .toList();
    }
}
