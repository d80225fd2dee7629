package org.postrider.processor.event;

/** The names of the lanes in which runs take turns. */
public final class Lanes {
    private Lanes() {}

    public static String ofSubscription(String name) {
        return "subscription " + name;
    }

    /** Returns the lane for work on a report's snapshots and cache. */
    static String ofReport(String name) {
        return "report " + name;
    }

    static String ofJob(String name) {
        return "job " + name;
    }
}
