package org.postrider.delivery.api;

import java.util.List;

/**
 * Says where a delivery goes.
 *
 * @param target one line for people, without secrets: the addresses, or the file's path
 * @param recipients the addresses whose results are kept one by one; empty if the channel has no such thing
 */
public record Destination(String target, List<String> recipients) {
    public Destination {
        recipients = List.copyOf(recipients);
    }
}
