package org.postrider.queue.value;

/**
 * The fields of a record that change while its task is worked on.
 *
 * @param fence the task's, which the record keeps for a replay to go on from
 */
public record RecordUpdate(long id, Status status, int attempts, String message, long fence, Progress progress) {}
