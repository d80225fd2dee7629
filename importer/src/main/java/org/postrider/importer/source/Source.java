package org.postrider.importer.source;

import java.util.List;
import java.util.function.Consumer;

/** A source of an installation's tables. */
public interface Source {
    /** The findings from reading a table, besides its rows. */
    sealed interface Result {}

    /** The source lacks a table that an import can do without. */
    record Missing() implements Result {}

    /**
     * The table has been read.
     *
     * @param lackingColumns those that an import can do without, and that the source does not have
     * @param doubts sentences on why it may not be whole
     */
    record Found(List<String> lackingColumns, List<String> doubts) implements Result {}

    /**
     * Hands over each row. One that cannot be read goes to {@code unreadable}, as a message, and the rest go on.
     *
     * @throws InvalidValueException if the table as a whole cannot be read
     */
    Result read(SourceTable table, Consumer<Row> each, Consumer<String> unreadable);
}
