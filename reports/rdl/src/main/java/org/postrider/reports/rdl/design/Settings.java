package org.postrider.reports.rdl.design;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A style, or the options of a part of a chart or gauge, by paths such as {@code Border/Width}. Compared by identity. */
public final class Settings {
    public static final Settings NONE = new Settings(Map.of());

    private final Map<String, Formula> values;
    private final List<Formula> computed;

    public Settings(Map<String, Formula> values) {
        this.values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
        computed = values.values().stream()
                .filter(formula -> !formula.isConstant())
                .toList();
    }

    public @Nullable Formula get(String path) {
        return values.get(path);
    }

    /** Returns the values that are expressions. */
    public List<Formula> computed() {
        return computed;
    }

    /** Returns a copy with constants in place of the {@link #computed} values, in that order. */
    public Settings with(List<@Nullable Object> results) {
        Iterator<@Nullable Object> next = results.iterator();
        Map<String, Formula> all = new LinkedHashMap<>(values);
        all.replaceAll((path, formula) -> formula.isConstant() ? formula : Formula.of(next.next(), formula.place()));
        return new Settings(all);
    }

    /** Returns a copy that inherits from the other those paths which it lacks. */
    public Settings over(Settings other, Predicate<String> inherited) {
        Map<String, Formula> all = new LinkedHashMap<>(other.values);
        all.keySet().removeIf(inherited.negate());
        all.putAll(values);
        return new Settings(all);
    }
}
