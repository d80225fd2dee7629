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
    // These begin notes, since a note is all that a stored result keeps of where its rows came from.
    private static final String REUSED = "from the ";
    private static final String QUERIED_AGAIN = "queried again, because ";

    public Content {
        notes = List.copyOf(notes);
    }

    /** Tells whether the notes say where the rows came from. */
    public boolean explainsItsRows() {
        return notes.stream().anyMatch(note -> note.startsWith(REUSED) || note.startsWith(QUERIED_AGAIN));
    }

    Content reusedFrom(String source) {
        return noting(REUSED + source);
    }

    Content queriedAgain(String reason) {
        return noting(QUERIED_AGAIN + reason);
    }

    private Content noting(String note) {
        return new Content(
                bytes, rows, Stream.concat(notes.stream(), Stream.of(note)).toList(), madeAt, fresh);
    }

    @Override
    public void close() {
        bytes.close();
    }
}
