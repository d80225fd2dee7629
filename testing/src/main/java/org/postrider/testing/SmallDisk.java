package org.postrider.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A folder on a file system of its own, which a test can fill. It is mounted in a private namespace, so it needs no
 * privilege, and goes when the test's process does.
 */
public final class SmallDisk implements AutoCloseable {
    private final Path folder;
    private final Process holder;

    /** Skips the calling test, and says why, where namespaces are not allowed. */
    public SmallDisk(Path folder, int megabytes) throws IOException {
        this.folder = Files.createDirectories(folder);
        holder = new ProcessBuilder(
                        Programs.find("unshare"),
                        "--map-root-user",
                        "--mount",
                        "sh",
                        "-c",
                        "mount -t tmpfs -o mode=700,size=" + megabytes + "m small \"$0\" && echo mounted && exec cat",
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        String said = holder.inputReader(UTF_8).readLine();
        assumeTrue("mounted".equals(said), "This test needs the right to make a mount namespace: " + said);
    }

    /** Returns a command that runs another where the folder is this disk. */
    public List<String> launcher() {
        return List.of("nsenter", "--target=" + holder.pid(), "--user", "--mount", "--preserve-credentials");
    }

    /** Returns the disk's path for the test's own process. */
    public Path fromOutside() {
        return Path.of("/proc/" + holder.pid() + "/root" + folder);
    }

    public void fill() throws IOException {
        try (OutputStream out = Files.newOutputStream(filler())) {
            while (true) {
                out.write(new byte[1 << 16]);
            }
        } catch (IOException e) {
            if (fromOutside().toFile().getUsableSpace() > 0) {
                throw e;
            }
        }
    }

    public void free() throws IOException {
        Files.delete(filler());
    }

    @Override
    public void close() {
        holder.destroyForcibly().onExit().join();
    }

    private Path filler() {
        return fromOutside().resolve("filler");
    }
}
