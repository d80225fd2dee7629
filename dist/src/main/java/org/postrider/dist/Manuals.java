package org.postrider.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.postrider.cli.Commands;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the manual page and the completion script, from the commands' own descriptions. */
public final class Manuals {
    private Manuals() {}

    /** Takes the {@code share} folder to write into, and the version. */
    public static void main(String[] arguments) throws IOException {
        Path share = Path.of(arguments[0]);
        CommandLine root = Commands.described();
        Files.writeString(
                Files.createDirectories(share.resolve("bash-completion/completions"))
                        .resolve("postrider"),
                AutoComplete.bash("postrider", root));
        Path page = Files.createDirectories(share.resolve("man/man1")).resolve("postrider.1.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(page))) {
            out.write(ManPage.of(root.getCommandSpec(), arguments[1]).getBytes(UTF_8));
        }
    }
}
