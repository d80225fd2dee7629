package org.postrider.delivery.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.api.Report;

/** A report that is the same bytes in every format, and takes the format's name as its extension. */
public final class TestReport implements Report {
    private final String name;
    private final byte[] content;

    private final Interruption halfway;

    /** Something that happens while a report is being read. */
    public interface Interruption {
        void happen() throws IOException;
    }

    public TestReport(String name, byte[] content) {
        this(name, content.clone(), () -> {});
    }

    public TestReport(String name, String content) {
        this(name, content.getBytes(UTF_8));
    }

    private TestReport(String name, byte[] content, Interruption halfway) {
        this.name = name;
        this.content = content;
        this.halfway = halfway;
    }

    /** Returns this report with an interruption that happens each time that half of it has been read. */
    public TestReport halfway(Interruption interruption) {
        return new TestReport(name, content, interruption);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String title() {
        return name;
    }

    @Override
    public Optional<URI> url() {
        return Optional.empty();
    }

    @Override
    public Rendering render(String format) {
        return new Rendering() {
            @Override
            public String extension() {
                return format;
            }

            @Override
            public String mediaType() {
                return "application/octet-stream";
            }

            @Override
            public long size() {
                return content.length;
            }

            @Override
            public InputStream open() {
                int half = content.length / 2;
                var between = new InputStream() {
                    @Override
                    public int read() throws IOException {
                        halfway.happen();
                        return -1;
                    }

                    @Override
                    public int read(byte[] bytes, int offset, int length) throws IOException {
                        return read();
                    }
                };
                return new SequenceInputStream(Collections.enumeration(List.of(
                        new ByteArrayInputStream(content, 0, half),
                        between,
                        new ByteArrayInputStream(content, half, content.length - half))));
            }
        };
    }
}
