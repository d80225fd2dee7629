package org.postrider.compare;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The options of a comparison.
 *
 * @param allowWrites whether to run what may write, which the server then commits
 * @param mostRows how many of a {@code forEach}'s different sets of parameters to try
 * @param ignored the columns to pass over, in any letter case
 * @param timeout for each side of each report, unless the report has a shorter one
 * @param locale that of a subscription that names none
 */
public record CompareOptions(
        boolean allowWrites,
        int mostRows,
        List<String> ignored,
        Duration timeout,
        @Nullable Locale locale) {
    public CompareOptions {
        ignored = List.copyOf(ignored);
    }
}
