package org.postrider.config.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.model.text.Sizes;

/** Reads a text file however an editor saved it: with a byte order mark, in UTF-16, with any line ends. */
public final class TextFile {
    public static final int LARGEST = 20_000_000;

    /** Not Unicode's, which editors leave standing when they save in another one. */
    private static final Pattern XML_ENCODING =
            Pattern.compile("(?i)<\\?xml[^>]*encoding=[\"'](?!utf|unicode)([a-z][\\w-]*)");

    private TextFile() {}

    /**
     * The text, with line feeds for line ends.
     *
     * @throws MistakesException if the file cannot be read, is too large or is in no Unicode encoding
     */
    public static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file, in.readNBytes(LARGEST + 1));
        } catch (IOException e) {
            throw new MistakesException(Place.of(file), why(e));
        }
    }

    /** The same for bytes that came by another way, under a name for messages. */
    public static String read(Path file, byte[] bytes) {
        if (bytes.length > LARGEST) {
            throw new MistakesException(
                    Place.of(file), "the file is larger than " + Sizes.format(LARGEST) + "; split it");
        }
        return decode(file, bytes)
                .replaceFirst("^\uFEFF+", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** The file's bytes with its text changed, and its encoding, byte order mark and line ends as they were. */
    public static byte[] edited(Path file, UnaryOperator<String> change) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        return change.apply(decode(file, bytes)).getBytes(encoding(bytes));
    }

    public static String why(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        return e instanceof AccessDeniedException
                ? "this account may not read it"
                : "it cannot be read: " + e.getMessage();
    }

    private static String decode(Path file, byte[] bytes) {
        Charset encoding = encoding(bytes);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        boolean broken =
                encoding.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
        String decoded = text.flip().toString();
        if (broken) {
            throw new MistakesException(
                    Place.at(file.toString(), decoded, decoded.length()),
                    "this character is not " + encoding
                            + ", and there is no telling which code page it is from; save the file as UTF-8");
        }
        return decoded;
    }

    /** By an XML file's declaration, by the byte order mark, or else by where the zeros of a first ASCII character fall. */
    private static Charset encoding(byte[] bytes) {
        Matcher declared =
                XML_ENCODING.matcher(new String(bytes, 0, Math.min(100, bytes.length), StandardCharsets.ISO_8859_1));
        if (declared.lookingAt() && Charset.isSupported(declared.group(1))) {
            return Charset.forName(declared.group(1));
        }
        String firstBytes = HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length));
        if (firstBytes.matches("fffe0000|..000000")) {
            return Charset.forName("UTF-32LE");
        }
        if (firstBytes.matches("0000....")) {
            return Charset.forName("UTF-32BE");
        }
        if (firstBytes.matches("(fffe|..00).*")) {
            return StandardCharsets.UTF_16LE;
        }
        return firstBytes.matches("(feff|00).*") ? StandardCharsets.UTF_16BE : UTF_8;
    }
}
