package org.postrider.delivery.api;

import java.io.IOException;
import java.io.InputStream;

/** A rendered report. It may be larger than the heap, so stream it. */
public interface Rendering {
    /** Returns the extension without its dot. */
    String extension();

    /** Returns a type such as {@code text/csv; charset=UTF-8}. */
    String mediaType();

    /** Returns the size in bytes. */
    long size();

    /** Opens the content from its start, as often as needed. The caller closes the stream. */
    InputStream open() throws IOException;
}
