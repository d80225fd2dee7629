package org.postrider.model.definition;

import org.jspecify.annotations.Nullable;

/**
 * Says who may give a parameter a value, and how a form asks for it. Whatever is null is as the report's file says.
 *
 * @param locked true if it takes no value but its default; false also opens one that an RDL file calls internal
 * @param hidden whether forms leave it out
 */
public record ParameterAccess(
        @Nullable Boolean locked,
        @Nullable Boolean hidden,
        @Nullable String prompt) {
    public static final ParameterAccess UNSTATED = new ParameterAccess(null, null, null);

    /** Tells whether this says that viewers may set the parameter. Hiding a parameter says nothing about that. */
    public boolean opens() {
        return locked == null ? prompt != null || Boolean.FALSE.equals(hidden) : !locked;
    }
}
