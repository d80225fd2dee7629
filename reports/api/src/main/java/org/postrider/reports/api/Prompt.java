package org.postrider.reports.api;

import org.postrider.model.definition.Parameter;

/** How a form asks for one of a report's parameters. */
public record Prompt(Parameter parameter, String label, Use use) {
    /** Whom a parameter is for. */
    public enum Use {
        SHOWN,
        /** For links and programs. */
        HIDDEN,
        /** The report's own. It may well hold who is asking, so a viewer must not set it. */
        INTERNAL
    }
}
