package org.postrider.delivery.vfs;

import java.io.IOException;
import org.apache.commons.vfs2.FileType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Replaces a file on servers whose rename will not. */
final class Replacing {
    private static final Logger LOG = LoggerFactory.getLogger(Replacing.class);

    private Replacing() {}

    /**
     * Moves the old file aside, so that it is not lost unless the new one takes its place. For a moment there is no
     * file of that name, but never a part of one.
     *
     * @param declined the answer to the plain rename, which stands if no file was in the way
     */
    static void inSteps(Connection connection, String from, String to, DeclinedException declined) throws IOException {
        if (connection.type(to) == FileType.IMAGINARY) {
            throw declined;
        }
        String aside = from + AtomicDelivery.SET_ASIDE;
        connection.rename(to, aside);
        try {
            connection.rename(from, to);
        } catch (DeclinedException e) {
            connection.rename(aside, to);
            throw e;
        }
        try {
            connection.delete(aside);
        } catch (DeclinedException e) {
            LOG.warn("{} has arrived, but the file that it replaced stays as {}: {}", to, aside, e.getMessage());
        }
    }
}
