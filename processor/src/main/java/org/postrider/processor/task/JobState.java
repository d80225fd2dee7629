package org.postrider.processor.task;

import java.util.Map;
import org.postrider.model.definition.Job;
import org.postrider.model.text.Words;

/** Says where a job's run stands. It lives in its record's user data, so these keys are a stored format. */
final class JobState {
    private static final String POSITION = "step";
    private static final String BEGUN = "begun";
    private static final String RETRIES = "retries";
    private static final String FAILURES = "failures";
    private static final int LONGEST_FAILURES = 2_000;

    private final Map<String, String> data;
    private final Job job;

    JobState(Map<String, String> data, Job job) {
        this.data = data;
        this.job = job;
    }

    /** A step's name; or, with only the mail left to send, {@link Job#SUCCEED} or {@link Job#FAIL}. */
    String position() {
        return data.getOrDefault(POSITION, job.start());
    }

    /** Tells whether the step's SQL may have been sent, with no outcome stored since. */
    boolean hasBegun() {
        return data.containsKey(BEGUN);
    }

    void setBegun(boolean begun) {
        data.compute(BEGUN, (key, old) -> begun ? "true" : null);
    }

    int retries() {
        return Integer.parseInt(data.getOrDefault(RETRIES, "0"));
    }

    String failures() {
        return data.getOrDefault(FAILURES, "");
    }

    void retry() {
        setBegun(false);
        data.put(RETRIES, Integer.toString(retries() + 1));
    }

    void moveTo(String position) {
        setBegun(false);
        data.remove(RETRIES);
        data.put(POSITION, position);
    }

    void noteFailure(String message) {
        data.merge(FAILURES, message, (earlier, later) -> Words.cut(earlier + "; " + later, LONGEST_FAILURES));
    }
}
