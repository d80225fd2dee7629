package org.postrider.queue.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Compresses chunks. Gzip's checksum also notices one that was damaged in the database. */
final class Gzip {
    /** PDF and ZIP files, which include workbooks, begin with these. They are compressed already. */
    private static final List<String> PACKED = List.of("%PDF", "PK\003\004");

    private Gzip() {}

    static byte[] pack(byte[] bytes) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new Stream(packed, isPacked(bytes) ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    static byte[] unpack(byte[] packed) {
        try (var in = new GZIPInputStream(new ByteArrayInputStream(packed), 8192)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException("a stored result is damaged: " + e.getMessage(), e);
        }
    }

    private static boolean isPacked(byte[] bytes) {
        return PACKED.contains(new String(bytes, 0, Math.min(4, bytes.length), ISO_8859_1));
    }

    private static final class Stream extends GZIPOutputStream {
        Stream(OutputStream out, int level) throws IOException {
            super(out, 8192);
            def.setLevel(level);
        }
    }
}
