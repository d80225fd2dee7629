package org.postrider.delivery.vfs;

import java.io.UncheckedIOException;
import org.apache.commons.vfs2.FileSystemException;
import org.apache.commons.vfs2.cache.NullFilesCache;
import org.apache.commons.vfs2.impl.DefaultFileSystemManager;
import org.apache.commons.vfs2.provider.FileProvider;

/** Sets Commons VFS up with one provider, where its own set-up would look for every one that it knows. */
final class Managers {
    private Managers() {}

    static DefaultFileSystemManager of(String scheme, FileProvider provider) {
        var files = new DefaultFileSystemManager();
        try {
            files.addProvider(scheme, provider);
            // Others change these folders too, so nothing about them may be remembered.
            files.setFilesCache(new NullFilesCache());
            files.init();
        } catch (FileSystemException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }
}
