package org.postrider.delivery.vfs;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.vfs2.impl.DefaultFileSystemManager;
import org.apache.commons.vfs2.provider.local.DefaultLocalFileProvider;
import org.postrider.delivery.api.AttemptGuard;

/** A folder on this machine, outside which nothing is written. */
final class LocalRoot implements Root {
    private final Path root;
    private final DefaultFileSystemManager files = Managers.of("file", new DefaultLocalFileProvider());

    LocalRoot(Path root) {
        this.root = root;
    }

    @Override
    public String describe(List<String> folders, String name) {
        return root.resolve(String.join("/", folders)).resolve(name).toString();
    }

    @Override
    public Folder open(List<String> folders, AttemptGuard guard) throws IOException {
        if (!Files.isDirectory(root)) {
            throw new IOException("the channel's root " + root + " is not a folder; create it, or mount it");
        }

        Path folder = root;
        for (String name : folders) {
            folder = folder.resolve(name);
            if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
                continue;
            }
            try {
                Files.createDirectory(folder);
            } catch (FileAlreadyExistsException e) {
                if (!Files.isDirectory(folder) || !folder.toRealPath().startsWith(root.toRealPath())) {
                    throw RefusedException.outside(folder.toString());
                }
            }
        }
        return new LocalFolder(folder, files);
    }

    @Override
    public void close() {
        files.close();
    }
}
