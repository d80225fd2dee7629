package org.postrider.config.definitions;

import java.nio.file.Path;
import java.util.Optional;
import org.postrider.config.yaml.Node;
import org.postrider.model.definition.Kind;
import org.postrider.model.text.InvalidValueException;

/** Resolves the references that a definition makes while it is read. */
interface ReferenceScope {
    /** This scope reads the store's own text, whose references were checked when it was applied. */
    ReferenceScope STORED = new ReferenceScope() {
        @Override
        public String name(Kind kind, Node node) {
            return node.text();
        }

        @Override
        public String fileText(Node node) {
            throw new InvalidValueException("a stored definition cannot refer to a file");
        }

        @Override
        public Optional<MachineChecks> machine() {
            return Optional.empty();
        }
    };

    /** Returns where the file is that a node names. */
    static Path path(Node node) {
        return Path.of(node.place().file()).resolveSibling(node.text().replace('\\', '/'));
    }

    /** Returns the name of a definition that exists. */
    String name(Kind kind, Node node);

    /** Returns the content of the file that the node names. */
    String fileText(Node node);

    /** Returns the checks to run while a definition is read, so that one mistake in it does not hide another. */
    Optional<MachineChecks> machine();
}
