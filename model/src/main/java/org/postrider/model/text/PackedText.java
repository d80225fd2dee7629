package org.postrider.model.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * A long text, kept compressed: an installation's hundreds of report files are all in each daemon's memory.
 *
 * @param packed UTF-8, compressed in zlib's format, in Base64
 */
public record PackedText(String packed) implements Serializable {
    private static final int LARGEST = 20_000_000;

    public static PackedText of(String text) {
        var deflater = new Deflater();
        try {
            byte[] bytes = text.getBytes(UTF_8);
            deflater.setInput(bytes);
            deflater.finish();
            // Room for text that grows, as random text does by a little.
            byte[] out = new byte[bytes.length + bytes.length / 100 + 64];
            return new PackedText(Base64.getEncoder().encodeToString(Arrays.copyOf(out, deflater.deflate(out))));
        } finally {
            deflater.end();
        }
    }

    /**
     * Unpacks it.
     *
     * @throws InvalidValueException if it is damaged or too large
     */
    public String text() {
        var inflater = new Inflater();
        try {
            inflater.setInput(Base64.getDecoder().decode(packed));
            byte[] out = new byte[0];
            int length = 0;
            while (!inflater.finished() && length == out.length && length <= LARGEST) {
                out = Arrays.copyOf(out, Math.min(LARGEST + 1, 4 * out.length + 65_536));
                length += inflater.inflate(out, length, out.length - length);
            }
            if (!inflater.finished()) {
                throw new DataFormatException(
                        length > LARGEST ? "it is larger than " + Sizes.format(LARGEST) : "it is cut off");
            }
            return new String(out, 0, length, UTF_8);
        } catch (DataFormatException | IllegalArgumentException e) {
            throw new InvalidValueException("this is not a file as postrider export packs it: " + e.getMessage(), e);
        } finally {
            inflater.end();
        }
    }

    /** Compares the texts, since another zlib may pack the same text differently. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PackedText that && (packed.equals(that.packed) || text().equals(that.text()));
    }

    @Override
    public int hashCode() {
        return text().hashCode();
    }

    @Override
    public String toString() {
        return packed;
    }
}
