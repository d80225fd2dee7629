package org.postrider.delivery.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.util.Optional;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.api.Report;

/** A report that is the same bytes in every format, and takes the format's name as its extension. */
public final class TestReport implements Report {
    private final String name;
    private final byte[] content;

    public TestReport(String name, byte[] content) {
        this.name = name;
        this.content = content.clone();
    }

    public TestReport(String name, String content) {
        this(name, content.getBytes(UTF_8));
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
                return new ByteArrayInputStream(content);
            }
        };
    }
}
