package org.postrider.config.definitions;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.placeholder.Facts;
import org.postrider.model.placeholder.RunValues;
import org.postrider.model.placeholder.Template;
import org.postrider.model.settings.Complaint;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;

/** Fills in parameters and settings as a run would, to find today what would otherwise fail at 07:00. */
final class TrialRun {
    private final List<Report> reports;
    private final boolean hasRows;
    private final Facts facts;
    private final List<Complaint> mistakes = new ArrayList<>();

    TrialRun(List<Report> reports, Map<String, Value> templates, boolean hasRows, Facts before) {
        this.reports = reports;
        this.hasRows = hasRows;
        Map<String, Object> values = new LinkedHashMap<>();
        for (Parameter parameter :
                reports.stream().flatMap(report -> report.parameters().stream()).toList()) {
            Value template = templates.getOrDefault(parameter.name(), parameter.defaultValue());
            Facts earlier = before.with(values);
            values.put(parameter.name(), standIn(parameter));
            if (template != null && !waitsForRow(template)) {
                note(
                        parameter.name(),
                        mistakes,
                        () -> values.put(parameter.name(), parameter.convert(Template.fill(template, earlier))));
            }
        }
        facts = before.with(values);
    }

    static TrialRun of(Subscription subscription, Catalog catalog, Instant due) {
        return new TrialRun(
                subscription.reports().stream().map(catalog::report).toList(),
                subscription.parameters(),
                subscription.forEach() != null,
                Facts.of(subscription, catalog, due));
    }

    /** By parameter. */
    List<Complaint> mistakes() {
        return mistakes;
    }

    /** Those for which the subscription is to blame. One that is only ever fired may leave values to its caller. */
    List<Complaint> mistakesOf(Subscription subscription) {
        Set<String> given = subscription.parameters().keySet();
        List<Complaint> own = new ArrayList<>(mistakes.stream()
                .filter(mistake -> given.contains(mistake.key()))
                .toList());
        given.forEach(name -> note(name, own, () -> RunValues.checkDeclared(name, reports)));
        for (Report report : subscription.triggers().isEmpty() ? List.<Report>of() : reports) {
            report.parameters().stream()
                    .filter(parameter -> parameter.needsValue() && !given.contains(parameter.name()))
                    .forEach(parameter -> own.add(new Complaint(
                            null,
                            "parameter " + parameter.name() + " of " + report.key()
                                    + " has no default; give it a value under parameters")));
        }
        return own;
    }

    private boolean waitsForRow(Value template) {
        return hasRows && Template.uses(template, name -> name.startsWith("row."));
    }

    List<Complaint> mistakesIn(Delivery delivery) {
        Map<String, Value> settings = new LinkedHashMap<>(delivery.settings());
        settings.put(
                "format", Value.of(delivery.formats().stream().map(Format::name).toList()));
        settings.values().removeIf(this::waitsForRow);
        List<Complaint> found = new ArrayList<>();
        settings.forEach((key, value) -> note(key, found, () -> Template.fill(value, facts)));
        return found;
    }

    private static Object standIn(Parameter parameter) {
        boolean isTime = parameter.type() == ParameterType.DATE || parameter.type() == ParameterType.DATETIME;
        return parameter.convert(Value.of(isTime ? "2027-01-31" : "1"));
    }

    private static void note(String key, List<Complaint> found, Runnable step) {
        try {
            step.run();
        } catch (InvalidValueException e) {
            found.add(new Complaint(key, requireNonNull(e.getMessage())));
        }
    }
}
