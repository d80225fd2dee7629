package org.postrider.reports.rdl.design;

import org.jspecify.annotations.Nullable;

/**
 * Says whether an item starts out hidden.
 *
 * @param toggled whether a reader of the screen could unfold it
 */
public record Visibility(@Nullable Formula hidden, boolean toggled) {
    public static final Visibility SHOWN = new Visibility(null, false);

    public boolean isAlwaysHidden() {
        return hidden != null && !toggled && hidden.is("true");
    }
}
