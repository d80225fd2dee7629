package org.postrider.config.yaml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Sizes;

/** Reads a text file however an editor saved it: with a byte order mark, in UTF-16, with any line ends. */
public final class TextFile {
    public static final int LARGEST = 20_000_000;

    /**
     * This matches a code page only, since editors leave a declaration of Unicode standing when they save in another
     * encoding.
     */
    private static final Pattern XML_ENCODING =
            Pattern.compile("(?i)<\\?xml[^>]*encoding=[\"'](?!utf|unicode)([a-z][\\w-]*)");

    private TextFile() {}

    /**
     * Returns the text, with line feeds for line ends.
     *
     * @throws MistakesException if the file cannot be read, is too large or cannot be decoded
     */
    public static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file, in.readNBytes(LARGEST + 1));
        } catch (IOException e) {
            throw new MistakesException(Location.of(file), why(e));
        }
    }

    /** Decodes bytes that did not come from the disk. The file name is only for messages. */
    public static String read(Path file, byte[] bytes) {
        if (bytes.length > LARGEST) {
            throw new MistakesException(
                    Location.of(file), "the file is larger than " + Sizes.format(LARGEST) + "; split it");
        }
        return new String(bytes, encoding(file, bytes))
                .replaceFirst("^\uFEFF+", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** Returns the file's bytes with its text changed, and its encoding, byte order mark and line ends as they were. */
    public static byte[] edited(Path file, UnaryOperator<String> change) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Charset encoding = encoding(file, bytes);
        return change.apply(new String(bytes, encoding)).getBytes(encoding);
    }

    public static String why(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        return e instanceof AccessDeniedException
                ? "this account may not read it"
                : "it cannot be read: " + e.getMessage();
    }

    private static Charset encoding(Path file, byte[] bytes) {
        try {
            return TextEncoding.of(file, () -> new ByteArrayInputStream(bytes), declaredCodePage(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Charset declaredCodePage(byte[] bytes) {
        Matcher declared =
                XML_ENCODING.matcher(new String(bytes, 0, Math.min(100, bytes.length), StandardCharsets.ISO_8859_1));
        return declared.lookingAt() && Charset.isSupported(declared.group(1))
                ? Charset.forName(declared.group(1))
                : null;
    }
}
