package org.postrider.model.definition;

import org.jspecify.annotations.Nullable;

/**
 * Who may give a parameter a value, and how a form asks for it. Whatever is null is as the report's file says.
 *
 * @param locked true if it takes no value but its default; false also opens one that an RDL file calls internal
 * @param hidden whether forms leave it out
 */
public record ParameterAccess(
        @Nullable Boolean locked,
        @Nullable Boolean hidden,
        @Nullable String prompt) {
    public static final ParameterAccess UNSTATED = new ParameterAccess(null, null, null);

    /** Whether it says that viewers may set the parameter. To hide one says nothing of that. */
    public boolean opens() {
        return locked == null ? prompt != null || Boolean.FALSE.equals(hidden) : !locked;
    }
}
