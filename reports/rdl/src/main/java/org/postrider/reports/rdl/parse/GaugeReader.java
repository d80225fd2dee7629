package org.postrider.reports.rdl.parse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.postrider.reports.rdl.design.GaugePanel;
import org.postrider.reports.rdl.design.Grouping;
import org.postrider.reports.rdl.design.Item;
import org.postrider.reports.rdl.design.Settings;

/** Reads a panel of indicators and gauges. */
final class GaugeReader {
    private GaugeReader() {}

    static Item read(ItemReader items, Element panel, EnclosingGroups enclosing) {
        Grouping region = items.groupings().region(panel, enclosing.row());
        Formulas formulas = items.formulas();
        List<Element> gauges = Stream.concat(
                        panel.all("RadialGauges/RadialGauge").stream(), panel.all("LinearGauges/LinearGauge").stream())
                .toList();
        Optional<Item> refused = panel.descendants()
                .flatMap(it -> objection(it).map(what -> Map.entry(it, what)).stream())
                .findFirst()
                .map(it -> items.unsupported(panel, it.getKey(), it.getValue() + " is not supported"));
        if (refused.isPresent()) {
            return refused.get();
        }
        gauges.forEach(gauge -> items.findings()
                .note(gauge.place(), "a gauge is drawn in one plain style, without its frame and tick marks"));
        return new GaugePanel(
                items.common(panel),
                region,
                panel.all("StateIndicators/StateIndicator").stream()
                        .map(it -> new GaugePanel.Indicator(
                                it.attribute("Name"),
                                formulas.settings(it, "IndicatorStates"),
                                each(it, "IndicatorStates/*", formulas)))
                        .toList(),
                gauges.stream()
                        .map(it -> {
                            Element scale = it.child("GaugeScales/*");
                            return new GaugePanel.Gauge(
                                    it.attribute("Name"),
                                    it.name().equals("RadialGauge"),
                                    formulas.settings(it, "GaugeScales"),
                                    formulas.settings(scale, "GaugePointers", "ScaleRanges"),
                                    each(scale, "ScaleRanges/*", formulas),
                                    each(scale, "GaugePointers/*", formulas));
                        })
                        .toList(),
                each(panel, "GaugeLabels/*", formulas));
    }

    private static Optional<String> objection(Element part) {
        return Optional.ofNullable(
                switch (part.name()) {
                    case "GaugeScales" -> part.children().size() > 1 ? "a gauge with several scales" : null;
                    case "Logarithmic" -> part.text().strip().equalsIgnoreCase("true") ? "a logarithmic scale" : null;
                    case "IndicatorImage" -> part.word("Value").isEmpty() ? null : "an image as an indicator";
                    case "GaugeMember", "NumericIndicator", "GaugeImage" -> "a " + part.name();
                    default -> null;
                });
    }

    private static List<Settings> each(Element parent, String path, Formulas formulas) {
        return parent.all(path).stream().map(it -> formulas.settings(it)).toList();
    }
}
