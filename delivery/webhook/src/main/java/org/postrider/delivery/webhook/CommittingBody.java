package org.postrider.delivery.webhook;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.postrider.delivery.api.AttemptGuard;

/** A request's body. The receiver can act on a request once it has the last byte, so handing that out is the commit. */
final class CommittingBody extends FilterInputStream {
    private final AttemptGuard guard;
    private long left;

    CommittingBody(InputStream body, long size, AttemptGuard guard) {
        super(body);
        this.guard = guard;
        left = size;
    }

    @Override
    public int read() throws IOException {
        int one = in.read();
        count(one < 0 ? 0 : 1);
        return one;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int read = in.read(bytes, offset, length);
        count(Math.max(read, 0));
        return read;
    }

    private void count(int read) throws IOException {
        left -= read;
        if (read > 0 && left == 0) {
            guard.beginCommit();
        }
    }
}
