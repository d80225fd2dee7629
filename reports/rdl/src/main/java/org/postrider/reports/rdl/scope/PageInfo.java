package org.postrider.reports.rdl.scope;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The facts about a page that its header and footer can use.
 *
 * @param shown the values of the text boxes on it, by name, from the top
 */
public record PageInfo(
        long number,
        long total,
        long overallNumber,
        long overallTotal,
        String name,
        Function<String, List<@Nullable Object>> shown) {
    PageInfo showing(@Nullable Object only) {
        return new PageInfo(number, total, overallNumber, overallTotal, name, any -> Collections.singletonList(only));
    }
}
