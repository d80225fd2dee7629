package org.postrider.reports.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import org.postrider.queue.value.LinkKey;

/**
 * The address at which people reach the console.
 *
 * @param url without a slash at its end
 */
public record ConsoleAddress(String url) {
    /** Mails that were sent hold such links, so the console must answer them for good. */
    public URI ofFile(long recordId, String report) {
        return URI.create(url + "/runs/" + recordId + "/file?report=" + URLEncoder.encode(report, UTF_8));
    }

    /** Returns the link for a chat, whose readers the record cannot name. */
    public URI ofFile(long recordId, String report, LinkKey key) {
        return URI.create(ofFile(recordId, report) + "&key=" + key.reveal());
    }

    public URI ofRecord(long recordId) {
        return URI.create(url + "/runs/" + recordId);
    }
}
