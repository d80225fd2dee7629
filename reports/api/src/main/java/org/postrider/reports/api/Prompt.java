package org.postrider.reports.api;

import static java.util.Objects.requireNonNullElse;

import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ParameterAccess;

/** Says how a form asks for one of a report's parameters. */
public record Prompt(Parameter parameter, String label, Use use) {
    /** Says whom a parameter is for. */
    public enum Use {
        SHOWN,
        /** The parameter is for links and programs. */
        HIDDEN,
        /** The parameter is the report's own. It may well hold who is asking, so a viewer must not set it. */
        INTERNAL,
        /** Nobody can set it. */
        LOCKED
    }

    /** Makes the prompt for a parameter that only its definition describes. */
    public static Prompt of(Parameter parameter) {
        return of(parameter, parameter.name(), false, false);
    }

    /** Takes what the report's file says, and lets the definition overrule that. */
    public static Prompt of(Parameter parameter, String label, boolean hidden, boolean internal) {
        ParameterAccess access = parameter.access();
        Use use;
        if (parameter.isLocked()) {
            use = Use.LOCKED;
        } else if (internal && !access.opens()) {
            use = Use.INTERNAL;
        } else {
            use = requireNonNullElse(access.hidden(), hidden) ? Use.HIDDEN : Use.SHOWN;
        }
        String text = requireNonNullElse(access.prompt(), label);
        return new Prompt(parameter, text.isBlank() ? parameter.name() : text.replaceFirst("\\s*:$", ""), use);
    }
}
