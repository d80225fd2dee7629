package org.postrider.importer.source;

import java.util.function.Consumer;

/** Where an installation's tables are. */
public interface Source {
    /**
     * Hands over each row. One that cannot be read goes to {@code unreadable}, as a message, and the rest go on.
     *
     * @return false if an optional table is not there
     * @throws InvalidValueException if the table as a whole cannot be read
     */
    boolean read(SourceTable table, Consumer<Row> each, Consumer<String> unreadable);
}
