package org.postrider.config.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.ErrorReportConfiguration;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.io.ContentReference;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.json.ByteSourceJsonBootstrapper;
import tools.jackson.core.util.BufferRecycler;

/**
 * Says in which encoding a file is to be read. Jackson tells Unicode's encodings apart, with or without a byte order mark.
 * A code page is never guessed, because statistical detectors garble short files and those that are nearly all ASCII.
 */
public final class TextEncoding {
    private static final int CHUNK = 1 << 14;

    /** Opens a file's bytes from their start. */
    public interface Bytes {
        InputStream open() throws IOException;
    }

    /** The first bytes that are no character, and whether only ASCII came before them. */
    private record Flaw(Location place, boolean followsAscii) {}

    private TextEncoding() {}

    /**
     * Returns an encoding in which every byte of the file has a meaning. The file is streamed.
     *
     * @param codePage the one that the file declares or that its kind is known to have, if it is not Unicode; null if none
     * @throws MistakesException at the first character that cannot be decoded
     */
    public static Charset of(Path file, Bytes bytes, @Nullable Charset codePage) throws IOException {
        Charset encoding = unicode(file, bytes);
        Optional<Flaw> flaw = firstFlaw(file, bytes, encoding);
        // A file that has already shown a mark or a character of UTF-8 is a damaged one, and no code page would mend
        // it.
        if (codePage != null
                && encoding.equals(UTF_8)
                && flaw.filter(Flaw::followsAscii).isPresent()) {
            encoding = codePage;
            flaw = firstFlaw(file, bytes, encoding);
        }
        if (flaw.isPresent()) {
            throw new MistakesException(
                    flaw.get().place(),
                    "this character is not " + encoding
                            + ", and there is no telling which code page it is from; save the file as UTF-8");
        }
        return encoding;
    }

    private static Charset unicode(Path file, Bytes bytes) throws IOException {
        // Jackson looks for a mark only in four bytes, and an empty file from Windows has two.
        byte[] head = {' ', ' ', ' ', ' '};
        try (InputStream in = bytes.open();
                var context = new IOContext(
                        StreamReadConstraints.defaults(),
                        StreamWriteConstraints.defaults(),
                        ErrorReportConfiguration.defaults(),
                        new BufferRecycler(),
                        ContentReference.unknown(),
                        false,
                        null)) {
            in.readNBytes(head, 0, head.length);
            return Charset.forName(new ByteSourceJsonBootstrapper(context, head, 0, head.length)
                    .detectEncoding()
                    .getJavaName());
        } catch (JacksonException e) {
            throw new MistakesException(Location.of(file), "this is not a text file; save it as UTF-8");
        }
    }

    private static Optional<Flaw> firstFlaw(Path file, Bytes bytes, Charset encoding) throws IOException {
        CharsetDecoder decoder = encoding.newDecoder();
        ByteBuffer in = ByteBuffer.allocate(CHUNK);
        CharBuffer out = CharBuffer.allocate(CHUNK);
        int line = 1;
        int column = 1;
        boolean isAscii = true;
        try (ReadableByteChannel channel = Channels.newChannel(bytes.open())) {
            for (boolean ended = false; !ended; in.compact(), out.clear()) {
                ended = channel.read(in) < 0;
                boolean isBroken = decoder.decode(in.flip(), out, ended).isError();
                for (out.flip(); out.hasRemaining(); ) {
                    char next = out.get();
                    isAscii &= next < 0x80;
                    line += next == '\n' ? 1 : 0;
                    column = next == '\n' ? 1 : column + 1;
                }
                if (isBroken) {
                    return Optional.of(new Flaw(new Location(file.toString(), line, column), isAscii));
                }
            }
        }
        return Optional.empty();
    }
}
