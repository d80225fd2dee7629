package org.postrider.console.editor;

import java.time.ZoneId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.postrider.config.definitions.DefinitionYaml;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Input;
import org.postrider.console.parameters.ParameterQuery;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.settings.ChannelKind;
import org.postrider.model.text.Value;
import org.postrider.schema.sql.Json;

/** The subscription editor's fields, to and from the keys of a definition. */
final class SubscriptionForm {

    private SubscriptionForm() {}

    /**
     * Converts the form to the keys of a subscription.
     *
     * @param channelKinds which of the delivery's fields count depends on its channel
     */
    static Map<String, Object> keys(
            Input form, Report report, Map<String, Value> parameters, Map<String, ChannelKind> channelKinds) {
        Map<String, Object> keys = new LinkedHashMap<>(Map.of("report", report.name()));
        Object schedule = ScheduleForm.keys(form);
        if (schedule != null) {
            keys.put("schedule", schedule);
        }
        keys.put("onSnapshot", form.has("repeat", "snapshot"));
        List<String> jobs = ScheduleForm.after(form);
        if (!jobs.isEmpty()) {
            keys.put("after", jobs);
        }
        // Without a schedule, only this says which day {{yesterday}} is.
        if (schedule == null && form.text("zone") != null) {
            keys.put("zone", form.required("zone").strip());
        }
        if (!form.typed("locale").isBlank()) {
            keys.put("locale", form.typed("locale"));
        }
        keys.put("parameters", Json.plain(parameters));
        keys.put("skipIfEmpty", form.flag("skipIfEmpty"));
        ChannelKind kind = channelKinds.getOrDefault(form.required("via"), ChannelKind.OTHER);
        keys.put("deliver", List.of(DestinationForm.keys(form, kind)));
        return keys;
    }

    /** Fills a form with as much of the subscription as the editor has fields for. */
    static Input of(Subscription subscription, DefinitionYaml yaml) {
        Map<String, List<String>> form = new HashMap<>();
        form.putAll(ParameterQuery.editorFields(subscription.parameters()));
        DestinationForm.fill(subscription.deliver().get(0), form);
        form.put("name", List.of(subscription.name()));
        Optional.ofNullable(subscription.locale()).ifPresent(it -> form.put("locale", List.of(it.toLanguageTag())));
        form.put("skipIfEmpty", List.of(Boolean.toString(subscription.skipIfEmpty())));
        ScheduleForm.fill(yaml.keys(subscription).get("schedule"), form);
        if (subscription.onSnapshot()) {
            form.put("repeat", List.of("snapshot"));
        }
        if (!subscription.after().isEmpty()) {
            form.put("repeat", List.of("after"));
            form.put("after", subscription.after());
        }
        if (subscription.schedule() == null) {
            form.put("zone", ScheduleForm.texts(subscription.zone()));
        }
        return Input.of(form);
    }

    /** Fills a form with what most people want: the report each weekday morning, sent to themselves. */
    static Input usual(Report report, String name, Caller caller, ZoneId zone) {
        Map<String, List<String>> form = new HashMap<>();

        form.put("name", List.of(name));
        form.put("repeat", List.of("weekly"));
        form.put("weekdays", List.of("mon", "tue", "wed", "thu", "fri"));
        form.put("at", List.of("07:00"));
        form.put("zone", List.of(zone.getId()));
        form.put("attach", List.of("true"));
        form.put("deliver.subject", List.of(report.displayName().replace("{{", "{{{{") + ", {{today:d MMMM yyyy}}"));
        form.put("deliver.path", List.of(caller.folder()));
        form.put("deliver.to", ScheduleForm.texts(caller.user().email()));
        return Input.of(form);
    }
}
