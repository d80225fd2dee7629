package org.postrider.queue.value;

/**
 * How one address of a notification stands.
 *
 * @param reply the server's words
 */
public record Recipient(String address, Status status, String reply) {
    public static Recipient queued(String address) {
        return new Recipient(address, Status.QUEUED, "");
    }
}
