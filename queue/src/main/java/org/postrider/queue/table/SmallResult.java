package org.postrider.queue.table;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.postrider.queue.value.Claim;
import org.postrider.queue.value.ResultKey;

/** A result of one chunk, ready to be stored in one step. */
public final class SmallResult {
    /** This limit is in bytes. A hundred such results still make a modest transaction. */
    public static final int LARGEST = 128 * 1024;

    final ResultKey key;
    final Claim maker;
    final Results.Made made;
    final @Nullable Duration keep;
    final byte[] gzipped;

    /** Compresses on the caller's thread, so that a shared commit has no more to do than write. */
    public SmallResult(ResultKey key, Claim maker, Results.Made made, @Nullable Duration keep, InputStream content)
            throws IOException {
        this.key = key;
        this.maker = maker;
        this.made = made;
        this.keep = keep;
        gzipped = Gzip.pack(content.readAllBytes());
    }
}
