package org.postrider.model.definition;

import org.postrider.model.text.InvalidValueException;

/**
 * Definitions as text. The store keeps each version in the very form that users write, so there is one format to
 * keep stable rather than two, and a DBA can read it.
 */
public interface DefinitionText {
    /**
     * Returns the definition's own keys, without its name. The text stands alone: a {@code queryFile} is written out.
     */
    String write(Definition definition);

    /**
     * Reads what {@link #write} has written.
     *
     * @throws InvalidValueException if the text is not one that it could have made
     */
    Definition read(Key key, String text);
}
