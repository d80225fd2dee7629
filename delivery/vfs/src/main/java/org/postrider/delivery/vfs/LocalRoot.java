package org.postrider.delivery.vfs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.vfs2.FileSystemException;
import org.apache.commons.vfs2.cache.NullFilesCache;
import org.apache.commons.vfs2.impl.DefaultFileSystemManager;
import org.apache.commons.vfs2.provider.local.DefaultLocalFileProvider;

/** A folder on this machine, outside which nothing is written. */
final class LocalRoot implements AutoCloseable {
    private final Path root;
    private final DefaultFileSystemManager files = new DefaultFileSystemManager();

    LocalRoot(Path root) {
        this.root = root;
        try {
            files.addProvider("file", new DefaultLocalFileProvider());
            // Others change these folders too, so nothing about them may be remembered.
            files.setFilesCache(new NullFilesCache());
            files.init();
        } catch (FileSystemException e) {
            throw new UncheckedIOException(e);
        }
    }

    String describe(List<String> folders, String name) {
        return root.resolve(String.join("/", folders)).resolve(name).toString();
    }

    /** Makes the folders that are missing, but never the root: that may be a share which is not mounted. */
    Folder open(List<String> folders) throws IOException {
        if (!Files.isDirectory(root)) {
            throw new IOException("the channel's root " + root + " is not a folder; create it, or mount it");
        }
        Path real = root.toRealPath();
        Path folder = root;
        for (String name : folders) {
            folder = folder.resolve(name);
            try {
                Files.createDirectory(folder);
            } catch (FileAlreadyExistsException e) {
                if (!Files.isDirectory(folder) || !folder.toRealPath().startsWith(real)) {
                    throw new RefusedException(folder + " is not a folder inside the channel's root");
                }
            }
        }
        return new Folder(folder, files);
    }

    @Override
    public void close() {
        files.close();
    }
}
