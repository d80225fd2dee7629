package org.postrider.reports.runner;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * A result in this node's hands. Whoever gets one closes it.
 *
 * @param notes what the history should say about it
 * @param fresh whether it was made just now, rather than found in the store
 */
public record Content(Spool bytes, long rows, List<String> notes, Instant madeAt, boolean fresh)
        implements AutoCloseable {
    public Content {
        notes = List.copyOf(notes);
    }

    Content noting(String note) {
        return new Content(
                bytes, rows, Stream.concat(notes.stream(), Stream.of(note)).toList(), madeAt, fresh);
    }

    @Override
    public void close() {
        bytes.close();
    }
}
