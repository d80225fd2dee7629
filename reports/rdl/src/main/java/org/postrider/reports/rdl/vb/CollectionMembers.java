package org.postrider.reports.rdl.vb;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The members of arrays, lists, hash tables and dictionaries. */
final class CollectionMembers {
    private CollectionMembers() {}

    static FunctionTable ofList() {
        var table = new FunctionTable();
        table.add("length count", 1, it -> (long) it.list(0).size());
        table.add("item getvalue", 2, it -> it.list(0).get(it.integer(1)));
        table.add("getupperbound", 2, it -> it.list(0).size() - 1L);
        table.add("contains", 2, it -> searched(it).contains(it.get(1)));
        table.add("indexof", 2, it -> (long) searched(it).indexOf(it.get(1)));
        table.add(
                "add",
                2,
                it -> it.list(0).add(it.get(1)) ? it.budget().items(it.list(0).size()) - 1L : null);
        table.add("addrange", 2, it -> insert(it, it.list(0).size(), it.list(1)));
        table.add("insert", 3, it -> insert(it, it.integer(1), Collections.singletonList(it.get(2))));
        table.add("remove", 2, it -> searched(it).remove(it.get(1)));
        table.add("removeat", 2, it -> searched(it).remove(it.integer(1)));
        table.add("clear", 1, it -> it.list(0).removeIf(item -> true));
        table.add("sort", 1, CollectionMembers::sort);
        table.add("reverse", 1, CollectionMembers::reverse);
        table.add("toarray", 1, it -> new ArrayList<>(searched(it)));
        return table;
    }

    static FunctionTable ofMap() {
        var table = new FunctionTable();
        table.add("count", 1, it -> (long) map(it.get(0)).size());
        table.add("item", 2, it -> map(it.get(0)).get(it.get(1)));
        table.add("containskey contains", 2, it -> map(it.get(0)).containsKey(it.get(1)));
        table.add("containsvalue", 2, it -> map(it.get(0)).containsValue(it.get(1)));
        table.add("keys", 1, it -> new ArrayList<>(map(it.get(0)).keySet()));
        table.add("values", 1, it -> new ArrayList<>(map(it.get(0)).values()));
        table.add("remove", 2, it -> map(it.get(0)).remove(it.get(1)));
        table.add("clear", 1, it -> map(it.get(0)).keySet().removeIf(key -> true));
        table.add("add", 3, it -> {
            if (map(it.get(0)).containsKey(it.get(1))) {
                throw new EvaluationException("the key " + Conversions.describe(it.get(1)) + " has been added before");
            }
            it.budget().items(map(it.get(0)).size());
            return map(it.get(0)).put(Conversions.scalar(it.get(1)), it.get(2));
        });
        return table;
    }

    @SuppressWarnings("unchecked") // Every map here holds any value.
    static Map<@Nullable Object, @Nullable Object> map(@Nullable Object value) {
        return (Map<@Nullable Object, @Nullable Object>) Objects.requireNonNull(value);
    }

    static @Nullable Object sort(Arguments it) {
        searched(it).sort(it.operators()::compare);
        return null;
    }

    static @Nullable Object reverse(Arguments it) {
        Collections.reverse(searched(it));
        return null;
    }

    /** Works like Array.Copy, which starts at the first items unless it is given positions. */
    static @Nullable Object copy(Arguments it) {
        boolean hasPositions = it.count() == 5;
        int from = hasPositions ? it.integer(1) : 0;
        int to = hasPositions ? it.integer(3) : 0;
        int count = it.integer(it.count() - 1);
        Collections.copy(
                it.list(hasPositions ? 2 : 1).subList(to, to + count),
                new ArrayList<>(searched(it).subList(from, from + count)));
        return null;
    }

    /** Returns the items that For Each goes through, which for a dictionary are its pairs. */
    static List<@Nullable Object> items(@Nullable Object collection) {
        if (!(collection instanceof Map<?, ?>)) {
            return collection instanceof String text
                    ? TextMembers.characters(text)
                    : new ArrayList<>(Conversions.list(collection));
        }
        List<@Nullable Object> pairs = new ArrayList<>();
        map(collection)
                .forEach((key, value) -> pairs.add((HostObject) name -> name.equalsIgnoreCase("Key") ? key : value));
        return pairs;
    }

    private static @Nullable Object insert(Arguments it, int at, List<@Nullable Object> items) {
        it.budget().items((long) it.list(0).size() + items.size());
        searched(it).addAll(at, items);
        return null;
    }

    /** Returns the list, and charges the budget for going through it. */
    private static List<@Nullable Object> searched(Arguments it) {
        it.budget().spend(it.list(0).size() / 50);
        return it.list(0);
    }
}
