package org.postrider.delivery.vfs;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import org.apache.commons.vfs2.FileObject;
import org.apache.commons.vfs2.FileSystemManager;

/**
 * The steps from which a safe delivery is made. Content goes through Commons VFS. Naming does not, because its
 * {@code moveTo} first deletes the target, which is neither atomic nor safe.
 */
final class Folder {
    private final Path path;
    private final FileSystemManager files;

    Folder(Path path, FileSystemManager files) {
        this.path = path;
        this.files = files;
    }

    /** Returns once the bytes are on the disk. */
    void write(String name, InputStream in) throws IOException {
        try (FileObject file = files.toFileObject(path.resolve(name).toFile());
                OutputStream out = file.getContent().getOutputStream()) {
            in.transferTo(out);
        }
        flush(path.resolve(name));
    }

    /** Throws if it cannot tell, since "gone" is taken as proof of a delivery. */
    boolean has(String name) throws IOException {
        try {
            Files.readAttributes(path.resolve(name), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    void delete(String name) throws IOException {
        Files.deleteIfExists(path.resolve(name));
    }

    void replace(String temporary, String name) throws IOException {
        if (Files.isDirectory(path.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
            throw new RefusedException(path.resolve(name) + " is a folder, so a file cannot replace it");
        }
        Files.move(path.resolve(temporary), path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        flush(path);
    }

    /** Renames unless the name is taken. A rename would check and then replace, so a hard link claims the name. */
    boolean claim(String temporary, String name) throws IOException {
        Path source = path.resolve(temporary);
        Path target = path.resolve(name);
        try {
            Files.createLink(target, source);
        } catch (FileAlreadyExistsException e) {
            // An attempt that was cut off may have come this far.
            if (!Files.exists(target) || !Files.isSameFile(source, target)) {
                return false;
            }
        } catch (FileSystemException | UnsupportedOperationException noHardLinksHere) {
            return moveUnlessTaken(source, target);
        }
        Files.deleteIfExists(source);
        flush(path);
        return true;
    }

    /** The best that FAT and some shares allow: safe against this process's workers, if not against other nodes. */
    private static synchronized boolean moveUnlessTaken(Path source, Path target) throws IOException {
        try {
            Files.move(source, target);
            return true;
        } catch (FileAlreadyExistsException e) {
            return false;
        }
    }

    private static void flush(Path fileOrFolder) throws IOException {
        try (var channel = java.nio.channels.FileChannel.open(fileOrFolder)) {
            channel.force(true);
        } catch (IOException e) {
            // Drop boxes cannot be read, and some shares cannot flush a folder. Neither undoes the rename.
            if (!Files.isDirectory(fileOrFolder)) {
                throw e;
            }
        }
    }
}
