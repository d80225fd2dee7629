package org.postrider.console.editor;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.config.definitions.DefinitionYaml;
import org.postrider.config.definitions.YamlText;
import org.postrider.console.http.Input;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.settings.ChannelKind;
import org.postrider.model.text.InvalidValueException;

/** Finds the keys of a subscription that would change if the editor's form were saved untouched. */
record LackingKeys(Subscription subscription, Report report, DefinitionYaml yaml) {
    /**
     * Returns their paths, such as {@code deliver.extension}. A channel that is no longer configured counts as the kind
     * that fits best, so that its owner can choose another in the editor.
     */
    List<String> on(Map<String, ChannelKind> channelKinds) {
        ChannelKind known = channelKinds.get(via());
        return (known == null ? Stream.of(ChannelKind.values()) : Stream.of(known))
                .map(this::on)
                .min(Comparator.comparingInt(List::size))
                .orElseThrow();
    }

    private List<String> on(ChannelKind kind) {
        Input form = SubscriptionForm.of(subscription, yaml);
        try {
            DestinationForm.keys(form, kind);
        } catch (InvalidValueException lacksAField) {
            return List.of("deliver");
        }

        try {
            Map<String, Object> keys =
                    SubscriptionForm.keys(form, report, subscription.parameters(), Map.of(via(), kind));
            keys.put("owner", subscription.owner());
            return differing(
                            "",
                            meaning(yaml.keys(subscription)),
                            meaning(yaml.keys(yaml.read(subscription.key(), YamlText.of(keys)))))
                    .toList();
        } catch (InvalidValueException lacksAField) {
            // Beside the destination, only the schedule is taken apart into fields.
            return List.of("schedule");
        }
    }

    private String via() {
        return subscription.deliver().get(0).via();
    }

    /** Names the stored keys that differ, or, if none does, those that the form would add. */
    private static Stream<String> differing(String path, @Nullable Object stored, @Nullable Object saved) {
        if (Objects.equals(stored, saved)) {
            return Stream.empty();
        }
        if (stored instanceof Map<?, ?> before && saved instanceof Map<?, ?> after) {
            Map<?, ?> named = after.entrySet().containsAll(before.entrySet()) ? after : before;
            return named.keySet().stream()
                    .flatMap(key ->
                            differing((path.isEmpty() ? "" : path + ".") + key, before.get(key), after.get(key)));
        }
        return Stream.of(stored instanceof List<?> items ? path + " (" + items.size() + " entries)" : path);
    }

    /**
     * Normalises keys for comparison. A list of one equals its item, and a list of addresses equals the addresses
     * joined by commas.
     */
    private static Object meaning(Object keys) {
        if (keys instanceof Map<?, ?> map) {
            Map<Object, Object> meanings = new LinkedHashMap<>();
            map.forEach((key, value) -> meanings.put(key, meaning(value)));
            return meanings;
        }
        if (keys instanceof List<?> items) {
            if (items.stream().allMatch(String.class::isInstance)) {
                return String.join(", ", ScheduleForm.texts(items));
            }
            return items.size() == 1
                    ? meaning(items.get(0))
                    : items.stream().map(LackingKeys::meaning).toList();
        }
        return keys;
    }
}
