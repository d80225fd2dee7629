package org.postrider.reports.ssrs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.ContentType;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.MimePartDataSource;
import jakarta.mail.util.SharedFileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;

/** Turns a server's MHTML into one page with its images in it. In its plain HTML, they are links to the server. */
final class WebArchive {
    private static final Pattern BEFORE_TAG = Pattern.compile("(?=<)");
    private static final Pattern REFERENCE = Pattern.compile("(?i)(\\ssrc=[\"']|url\\([\"']?)([^\"'()<>]++)");

    private final Map<String, Image> images = new HashMap<>();
    private final Set<String> missing = new LinkedHashSet<>();

    private record Image(String mediaType, MimeBodyPart part) {}

    private WebArchive() {}

    /**
     * Writes the page, and returns warnings.
     *
     * @throws MessagingException if the archive is cut off, or holds no page
     */
    static List<String> unpack(Path file, OutputStream out) throws IOException, MessagingException {
        try (var in = new SharedFileInputStream(file.toFile())) {
            var parts = new MimeMultipart(new MimePartDataSource(new MimeBodyPart(in)));
            if (!parts.isComplete()) {
                throw new MessagingException("its end is missing");
            }
            var archive = new WebArchive();
            archive.write(archive.sort(parts).orElseThrow(() -> new MessagingException("it holds no page")), out);
            return archive.missing.stream()
                    .limit(3)
                    .map(name -> "the report server did not send the image " + Words.quote(name))
                    .toList();
        }
    }

    /** Notes the images by what a page may call them, and returns the page. */
    private Optional<MimeBodyPart> sort(MimeMultipart parts) throws MessagingException {
        @Nullable MimeBodyPart page = null;
        for (int index = 0; index < parts.getCount(); index++) {
            var part = (MimeBodyPart) parts.getBodyPart(index);
            if (page == null && part.isMimeType("text/html")) {
                page = part;
                continue;
            }
            String type = new ContentType(part.getContentType()).getBaseType();
            var image = new Image(type.matches("[\\w.+/-]+") ? type : "application/octet-stream", part);
            Optional.ofNullable(part.getContentID())
                    .ifPresent(id -> images.put("cid:" + id.replaceAll("[<>]", ""), image));
            Optional.ofNullable(part.getHeader("Content-Location", null)).ifPresent(url -> images.put(url, image));
        }
        return Optional.ofNullable(page);
    }

    /** Works tag by tag, with one character for each byte, so the page keeps its encoding and is never held whole. */
    private void write(MimeBodyPart page, OutputStream out) throws IOException, MessagingException {
        try (var tags = new Scanner(page.getInputStream(), ISO_8859_1).useDelimiter(BEFORE_TAG)) {
            while (tags.hasNext()) {
                String text = tags.next();
                int done = 0;
                for (Matcher found = REFERENCE.matcher(text); found.find(); done = found.end()) {
                    out.write((text.substring(done, found.start(2)) + address(found)).getBytes(ISO_8859_1));
                }
                out.write(text.substring(done).getBytes(ISO_8859_1));
            }
            if (tags.ioException() != null) {
                throw new MessagingException("its page cannot be decoded", tags.ioException());
            }
        }
    }

    private String address(MatchResult reference) throws IOException, MessagingException {
        String name = reference.group(2);
        Image image = images.get(name);
        if (image == null) {
            if (name.startsWith("cid:")) {
                missing.add(name);
            }
            return name;
        }
        try (InputStream in = image.part().getInputStream()) {
            return "data:" + image.mediaType() + ";base64,"
                    + Base64.getEncoder().encodeToString(in.readAllBytes());
        }
    }
}
