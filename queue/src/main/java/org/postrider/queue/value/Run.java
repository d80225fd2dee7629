package org.postrider.queue.value;

/**
 * One run of a subscription, or of other work.
 *
 * @param revision of the definitions that it uses, whatever is applied later
 */
public record Run(long id, long revision) {}
