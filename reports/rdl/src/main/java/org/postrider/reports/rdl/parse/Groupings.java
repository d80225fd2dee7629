package org.postrider.reports.rdl.parse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.design.Filter;
import org.postrider.reports.rdl.design.Grouping;

/** Reads a report's data regions and groups, and keeps them by name. */
final class Groupings {
    private final Formulas formulas;
    private final Set<String> dataSets;
    private final Map<String, Grouping> all = new LinkedHashMap<>();

    Groupings(Formulas formulas, Set<String> dataSets) {
        this.formulas = formulas;
        this.dataSets = dataSets;
    }

    Map<String, Grouping> all() {
        return all;
    }

    /** A region within another has that one's rows, whatever data set it names. */
    Grouping region(Element region, @Nullable Grouping outer) {
        String dataSet = region.word("DataSetName").isEmpty() && dataSets.size() == 1
                ? dataSets.iterator().next()
                : region.word("DataSetName");
        if (outer == null
                && !dataSets.contains(dataSet)
                && !(dataSet.isEmpty() && region.name().equals("GaugePanel"))) {
            throw region.child("DataSetName").invalid(Words.unknown("data set", dataSet, dataSets));
        }
        return add(new Grouping(
                unique(region.attribute("Name")),
                region.place(),
                outer,
                true,
                dataSet,
                List.of(),
                filters(region, formulas),
                sorts(region.all("SortExpressions/SortExpression")),
                Map.of(),
                null,
                ""));
    }

    /** A group without keys is a details group. */
    Grouping group(Element group, List<Element> sorts, Grouping outer) {
        return add(new Grouping(
                unique(group.attribute("Name").isEmpty() ? outer.name() + "_Details" : group.attribute("Name")),
                group.place(),
                outer,
                false,
                "",
                formulas.list(group, "GroupExpressions/GroupExpression"),
                filters(group, formulas),
                sorts(sorts),
                formulas.named(group, "Variables/Variable"),
                formulas.optional(group, "Parent"),
                group.word("DomainScope")));
    }

    static List<Filter> filters(Element owner, Formulas formulas) {
        return owner.all("Filters/Filter").stream()
                .map(it -> {
                    var filter = new Filter(
                            formulas.of(it.required("FilterExpression")),
                            it.choice("Operator", Filter.Test.EQUAL),
                            formulas.list(it, "FilterValues/FilterValue"));
                    if (filter.values().size() < (filter.test() == Filter.Test.BETWEEN ? 2 : 1)) {
                        throw it.invalid("a filter lacks a FilterValue");
                    }
                    return filter;
                })
                .toList();
    }

    private List<Grouping.Sort> sorts(List<Element> sorts) {
        return sorts.stream()
                .map(it -> new Grouping.Sort(
                        formulas.of(it.find("Value").orElse(it.child("SortExpression"))),
                        it.word("Direction").equalsIgnoreCase("Descending")))
                .toList();
    }

    private String unique(String name) {
        return all.containsKey(name) ? name + "_" + all.size() : name;
    }

    private Grouping add(Grouping grouping) {
        all.put(grouping.name(), grouping);
        return grouping;
    }
}
