package org.postrider.delivery.microsoft;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.URI;
import java.time.Duration;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.http.Body;
import org.postrider.delivery.http.Request;
import tools.jackson.databind.JsonNode;

/**
 * Uploads a large file range by range, to Outlook or to SharePoint. A session's URL lets anybody write, so it is
 * neither shown nor stored, and another attempt starts a new session.
 */
final class UploadSession {
    static final String BYTES = "application/octet-stream";

    /**
     * SharePoint takes multiples of 320 KiB (graph/api/driveitem-createuploadsession), and Outlook advises less than
     * 4 MB (graph/outlook-large-attachments).
     */
    private static final int RANGE = 12 * 320 * 1024;

    /** A short pause is sat out here, since giving the worker back would lose the ranges so far. */
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

    private static final Duration USUAL_PAUSE = Duration.ofSeconds(5);
    private static final int MOST_PAUSES_FOR_A_RANGE = 5;

    private final Calls calls;
    private final URI url;

    /** Makes a request that carries bytes of the file. */
    interface Sender {
        JsonNode send(Request request) throws IOException;
    }

    UploadSession(Calls calls, JsonNode created) throws IOException {
        this.calls = calls;
        url = Graph.link(created, "uploadUrl");
    }

    /** Reads exactly so many bytes of a file. */
    static byte[] read(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException("the stored report is shorter than its recorded size");
        }
        return bytes;
    }

    /**
     * Uploads all ranges, or cancels the session.
     *
     * @param last makes the last request, whose answer is returned
     */
    JsonNode upload(Body content, Sender last) throws IOException {
        long size = content.size();
        try (InputStream in = content.source().open()) {
            long start = 0;
            for (; size - start > RANGE; start += RANGE) {
                patiently(calls::make, range(in, start, size));
            }
            return patiently(last, range(in, start, size));
        } catch (IOException | RuntimeException e) {
            calls.tidyAway(Request.of("DELETE", url));
            throw e;
        }
    }

    private Request range(InputStream in, long start, long size) throws IOException {
        int length = (int) Math.min(RANGE, size - start);
        return Request.of("PUT", url, Body.of(BYTES, read(in, length)))
                .with("Content-Range", "bytes " + start + "-" + (start + length - 1) + "/" + size);
    }

    private static JsonNode patiently(Sender sender, Request range) throws IOException {
        for (int pauses = 0; ; pauses++) {
            try {
                return sender.send(range);
            } catch (GraphException e) {
                if (e.status() == 401) {
                    throw new IOException("the upload session has expired: " + e.getMessage(), e);
                }
                if (!(e.outcome() instanceof Outcome.Throttled throttled) || pauses == MOST_PAUSES_FOR_A_RANGE) {
                    throw e;
                }
                Duration pause = throttled.after().orElse(USUAL_PAUSE);
                if (pause.compareTo(LONGEST_PAUSE) > 0) {
                    throw e;
                }
                sleep(pause);
            }
        }
    }

    private static void sleep(Duration pause) throws InterruptedIOException {
        try {
            Thread.sleep(pause.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for Graph to take more");
        }
    }
}
