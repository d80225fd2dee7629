package org.postrider.delivery.vfs;

import java.io.IOException;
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

/** A folder on this machine. What is done to it is on the disk when a step returns. */
final class LocalFolder implements Folder {
    private final Path path;
    private final FileSystemManager files;

    LocalFolder(Path path, FileSystemManager files) {
        this.path = path;
        this.files = files;
    }

    @Override
    public void write(String name, Content content) throws IOException {
        try (FileObject file = files.toFileObject(path.resolve(name).toFile());
                OutputStream out = file.getContent().getOutputStream()) {
            content.writeTo(out);
        }
        flush(path.resolve(name));
    }

    @Override
    public boolean has(String name) throws IOException {
        try {
            Files.readAttributes(path.resolve(name), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    @Override
    public boolean isLink(String name) {
        return Files.isSymbolicLink(path.resolve(name));
    }

    @Override
    public void delete(String name) throws IOException {
        Files.deleteIfExists(path.resolve(name));
    }

    @Override
    public void replace(String temporary, String name) throws IOException {
        if (Files.isDirectory(path.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
            throw RefusedException.folder(path.resolve(name).toString());
        }
        Files.move(path.resolve(temporary), path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        flush(path);
    }

    /** A rename would check and then replace, so a hard link claims the name. */
    @Override
    public boolean claim(String temporary, String name) throws IOException {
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

    @Override
    public void close() {}

    /**
     * This is the best that FAT and some shares allow. It is safe against this process's workers, but not against other
     * nodes.
     */
    private static boolean moveUnlessTaken(Path source, Path target) throws IOException {
        synchronized (NameLocks.of(target.toString())) {
            try {
                Files.move(source, target);
                return true;
            } catch (FileAlreadyExistsException e) {
                return false;
            }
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
