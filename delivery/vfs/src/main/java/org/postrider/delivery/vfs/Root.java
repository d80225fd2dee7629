package org.postrider.delivery.vfs;

import java.io.IOException;
import java.util.List;
import org.postrider.delivery.api.AttemptGuard;

/** The folder of a channel, outside which nothing is written. */
sealed interface Root extends AutoCloseable permits LocalRoot, RemoteRoot {
    /** Describes a place for people, without secrets. */
    String describe(List<String> folders, String name);

    /** Makes the folders that are missing, but never the root: that may be a share which is not mounted. */
    Folder open(List<String> folders, AttemptGuard guard) throws IOException;

    @Override
    void close();
}
