package org.postrider.reports.rdl.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.postrider.reports.rdl.layout.Panel;

/** Each child starts once those above it have ended, at its distance from them. */
final class PanelFlow implements Flow {
    private final Panel panel;
    private final double width;
    private final double height;
    private final List<Flow> flows;
    private final State[] states;
    private double consumed;
    private boolean hasStarted;

    PanelFlow(Panel panel, double width, double height) {
        this.panel = panel;
        this.width = width;
        this.height = height;
        flows = panel.children().stream()
                .map(it -> Flow.of(it.box(), it.box().width(), it.box().height()))
                .toList();
        states = Collections.nCopies(flows.size(), State.NOTHING).toArray(State[]::new);
    }

    @Override
    public Step place(Slot slot) {
        if (!hasStarted && panel.staysWhole() && slot.defers(panel.height())) {
            return Step.NOTHING;
        }
        // This notes the ends of the children that finish on this page.
        Map<Integer, Step> ends = new HashMap<>();
        var marks = new TreeMap<Integer, List<PlacedBox>>();
        double bottom = 0;
        double resume = consumed + slot.room();
        boolean hasPlaced = flows.isEmpty();
        for (int i = 0; i < flows.size(); i++) {
            Panel.Child child = panel.children().get(i);
            if (isDone(i) || !child.above().stream().allMatch(this::isDone)) {
                continue;
            }
            double y = states[i] == State.PART ? 0 : top(child, ends);
            Step step = y > slot.room() || y == Double.POSITIVE_INFINITY
                    ? Step.NOTHING
                    : flows.get(i)
                            .place(slot.inner(
                                    marks.computeIfAbsent(child.zIndex(), it -> new ArrayList<>()),
                                    child.x(),
                                    y,
                                    (slot.isFirst() || hasStarted) && y < PageColumn.SLACK));
            if (step.state() == State.NOTHING) {
                resume = Math.min(resume, states[i] == State.PART ? resume : child.y());
                continue;
            }
            hasPlaced = true;
            states[i] = step.state();
            bottom = Math.max(bottom, y + step.used());
            if (step.isDone()) {
                ends.put(i, new Step(step.state(), y + step.used()));
            }
        }
        if (!hasPlaced && !hasStarted && !slot.isFirst()) {
            return Step.NOTHING;
        }
        boolean isDone = IntStream.range(0, flows.size()).allMatch(this::isDone);
        double margin = panel.height()
                - panel.children().stream()
                        .mapToDouble(Panel.Child::bottom)
                        .max()
                        .orElse(0);
        double used = isDone
                ? Math.min(slot.room(), hasStarted ? bottom + margin : Math.max(height, bottom))
                : Double.isFinite(slot.room()) ? slot.room() : bottom;
        slot.put(panel, width, used, null);
        marks.values().forEach(slot.out()::addAll);
        hasStarted = true;
        consumed = Math.max(consumed, resume);
        boolean breaks = ends.values().stream().anyMatch(it -> it.state() == State.DONE_AND_BREAKS);
        return new Step(!isDone ? State.PART : breaks ? State.DONE_AND_BREAKS : State.DONE, used);
    }

    private boolean isDone(int child) {
        return new Step(states[child], 0).isDone();
    }

    /** Returns infinity if a page break comes first. */
    private double top(Panel.Child child, Map<Integer, Step> ends) {
        double top = Double.NEGATIVE_INFINITY;
        for (int above : child.above()) {
            Step end = ends.get(above);
            if (end != null) {
                top = Math.max(
                        top,
                        end.state() == State.DONE_AND_BREAKS
                                ? Double.POSITIVE_INFINITY
                                : end.used()
                                        + child.y()
                                        - panel.children().get(above).bottom());
            }
        }
        return Math.max(0, top == Double.NEGATIVE_INFINITY ? child.y() - consumed : top);
    }
}
