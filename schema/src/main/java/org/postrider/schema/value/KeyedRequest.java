package org.postrider.schema.value;

/**
 * The first request that was made with an idempotency key.
 *
 * @param eventId the event that it queued
 * @param isSame whether it asked for the same thing as the present request
 */
public record KeyedRequest(long eventId, boolean isSame) {}
