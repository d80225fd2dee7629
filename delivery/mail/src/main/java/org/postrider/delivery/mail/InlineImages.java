package org.postrider.delivery.mail;

import jakarta.activation.DataHandler;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.util.ByteArrayDataSource;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Makes a page's embedded images parts of the mail, since Gmail and Outlook do not show a {@code data:} address. */
final class InlineImages {
    private static final Pattern EMBEDDED =
            Pattern.compile("(?i)(<img\\b[^<>]*?\\ssrc=[\"'])data:image/([\\w.+-]++);base64,([a-z\\d+/]++={0,2}+)");

    private record Image(String subtype, String base64) {}

    private final String mailId;
    /** An image that a page shows in every row is sent once. */
    private final Map<Image, Integer> numbers = new LinkedHashMap<>();

    InlineImages(String mailId) {
        this.mailId = mailId;
    }

    /** Returns the page with references in place of its images. */
    String takeFrom(String page) {
        return EMBEDDED.matcher(page).replaceAll(found -> {
            var image = new Image(found.group(2).toLowerCase(Locale.ROOT), found.group(3));
            numbers.putIfAbsent(image, numbers.size() + 1);
            return "$1cid:" + contentId(image);
        });
    }

    /** Returns how many bytes the images take up in the mail. */
    long size() {
        return numbers.keySet().stream()
                .mapToLong(it -> it.base64().length() * 78L / 76)
                .sum();
    }

    List<MimeBodyPart> parts() throws MessagingException {
        List<MimeBodyPart> parts = new ArrayList<>();
        for (Image image : numbers.keySet()) {
            var part = new MimeBodyPart();
            part.setDataHandler(new DataHandler(
                    new ByteArrayDataSource(Base64.getDecoder().decode(image.base64()), "image/" + image.subtype())));
            part.setContentID("<" + contentId(image) + ">");
            part.setDisposition(MimeBodyPart.INLINE);
            part.setFileName("image" + numbers.get(image) + "." + image.subtype());
            part.setHeader("Content-Transfer-Encoding", "base64");
            parts.add(part);
        }
        return parts;
    }

    private String contentId(Image image) {
        return "image" + numbers.get(image) + "." + mailId + "@postrider";
    }
}
