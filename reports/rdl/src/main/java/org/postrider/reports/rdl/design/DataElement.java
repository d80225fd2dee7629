package org.postrider.reports.rdl.design;

/** Says how something appears in CSV, XML and JSON. */
public record DataElement(String name, Output output) {
    public enum Output {
        AUTO,
        OUTPUT,
        NO_OUTPUT,
        CONTENTS_ONLY
    }
}
