package org.postrider.console.service;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.postrider.console.http.Input;

/**
 * One page of a list.
 *
 * @param next what to give as {@code cursor} for the next page; null on the last
 */
public record ResultPage<T>(List<T> items, @Nullable String next) {
    public static final String CURSOR = "cursor";

    private static final int USUAL = 50;
    private static final int LARGEST = 1_000;

    static int size(Input input) {
        return input.count("limit", USUAL, LARGEST);
    }

    /** Returns the id that the page must stay below, for lists that are newest first. */
    static long below(Input input) {
        return input.orElse(CURSOR, Input::id, Long.MAX_VALUE);
    }

    /** The caller fetches one item more than the page's size, which shows whether the list goes on. */
    static <T> ResultPage<T> of(List<T> found, int size, Function<T, Object> cursor) {
        return found.size() <= size
                ? new ResultPage<>(found, null)
                : new ResultPage<>(
                        found.subList(0, size),
                        cursor.apply(found.get(size - 1)).toString());
    }
}
