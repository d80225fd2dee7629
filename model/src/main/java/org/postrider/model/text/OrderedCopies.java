package org.postrider.model.text;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Makes immutable copies that keep their order, so that definitions are written back as they were read. */
public final class OrderedCopies {
    private OrderedCopies() {}

    public static <K, V> Map<K, V> copyOf(Map<K, V> map) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }

    public static <T extends Comparable<? super T>> Set<T> sorted(Collection<T> items) {
        return Collections.unmodifiableSet(new TreeSet<>(items));
    }
}
