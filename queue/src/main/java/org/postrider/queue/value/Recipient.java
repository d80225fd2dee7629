package org.postrider.queue.value;

/**
 * The status of one address of a delivery.
 *
 * @param reply the server's words
 */
public record Recipient(String address, Status status, String reply) {
    public static Recipient queued(String address) {
        return new Recipient(address, Status.QUEUED, "");
    }
}
