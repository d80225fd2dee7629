package org.postrider.delivery.api;

import java.io.IOException;
import java.io.InputStream;

/** A rendered report. It may be larger than the heap, so stream it. */
public interface Rendering {
    /** Without the dot. */
    String extension();

    /** Such as {@code text/csv; charset=UTF-8}. */
    String mediaType();

    /** In bytes. */
    long size();

    /** From the start, as often as needed. The caller closes it. */
    InputStream open() throws IOException;
}
