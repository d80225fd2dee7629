package org.postrider.cli.command;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.postrider.model.text.InvalidValueException;

/** A file that replaces the old one when it is complete, and otherwise not at all. */
final class WholeFile implements AutoCloseable {
    private final Path target;
    private final Path written;
    private final OutputStream stream;

    WholeFile(Path file) throws IOException {
        target = Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = target.getParent();
        if (folder == null || Files.isDirectory(target) || !Files.isDirectory(folder)) {
            throw new InvalidValueException(file
                    + (Files.isDirectory(target)
                            ? " is a folder; name a file in it"
                            : " is in a folder that does not exist"));
        }
        if (!Files.exists(target) && !Files.isWritable(folder)) {
            throw new AccessDeniedException(file.toString());
        }
        // A device or a pipe must be written to, not replaced.
        boolean isSpecial = Files.exists(target) && !Files.isRegularFile(target);
        written = isSpecial ? target : target.resolveSibling(".postrider-" + UUID.randomUUID() + ".tmp");
        stream = new BufferedOutputStream(Files.newOutputStream(written));
        if (!isSpecial) {
            written.toFile().deleteOnExit();
        }
    }

    OutputStream stream() {
        return stream;
    }

    void commit() throws IOException {
        stream.close();
        if (Files.isRegularFile(target)) {
            Files.setPosixFilePermissions(written, Files.getPosixFilePermissions(target));
        }
        Files.move(written, target, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try (stream) {
            if (!written.equals(target)) {
                Files.deleteIfExists(written);
            }
        }
    }
}
