package org.postrider.processor.channel;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.model.settings.ChannelKind;
import org.postrider.model.settings.ChannelRules;
import org.postrider.model.settings.ChannelSettings;
import org.postrider.model.settings.Sandbox;
import org.postrider.model.settings.SettingProblem;
import org.postrider.model.text.Suggestions;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.slf4j.LoggerFactory;

/** The delivery plugins that are installed. */
public final class Plugins implements ChannelRules {
    private final Map<String, DeliveryPlugin> byType = new TreeMap<>();

    private final List<String> leftOut = new ArrayList<>();

    private Plugins() {}

    /** Loads the built-in plugins, and those in a folder. Of two that were added for one type, neither is taken. */
    public static Plugins installed(@Nullable Path folder) {
        var plugins = new Plugins();
        ServiceLoader.load(DeliveryPlugin.class).forEach(plugin -> plugins.byType.put(plugin.type(), plugin));
        List<DeliveryPlugin> added = folder == null ? List.of() : PluginFolder.load(folder, plugins.leftOut::add);
        added.stream()
                .collect(groupingBy(plugin -> plugin.type().toLowerCase(Locale.ROOT)))
                .forEach((type, rivals) -> {
                    if (rivals.size() > 1 || plugins.byType.putIfAbsent(type, rivals.get(0)) != null) {
                        plugins.leftOut.add(
                                rivals + " is left out: the type " + type + " may come from only one plugin");
                    }
                });
        plugins.leftOut.forEach(LoggerFactory.getLogger(Plugins.class)::warn);
        return plugins;
    }

    @Override
    public List<String> leftOut() {
        return List.copyOf(leftOut);
    }

    @Override
    public Set<String> types() {
        return Collections.unmodifiableSet(byType.keySet());
    }

    @Override
    public ChannelKind kind(String type) {
        return switch (plugin(type).kind()) {
            case MAIL -> ChannelKind.MAIL;
            case FILES -> ChannelKind.FILES;
            case CHAT -> ChannelKind.CHAT;
            case OTHER -> ChannelKind.OTHER;
        };
    }

    @Override
    public List<SettingProblem> checkChannel(ChannelSettings channel) {
        return bind(channel).complaints();
    }

    @Override
    public List<SettingProblem> checkDelivery(@Nullable String type, Map<String, Value> settings) {
        if (type != null) {
            return BoundSettings.of(plugin(type).deliverySettings(), settings, Path.of(""), true)
                    .checkedBy(plugin(type)::checkDelivery)
                    .complaints();
        }
        // The channel is defined elsewhere, perhaps with a plugin that is not installed here. Only a near miss is a
        // sure slip.
        Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        byType.values().forEach(plugin -> plugin.deliverySettings().forEach(setting -> known.add(setting.key())));
        return settings.keySet().stream()
                .filter(key ->
                        !known.contains(key) && Suggestions.nearest(key, known).isPresent())
                .map(key -> new SettingProblem(key, Words.unknown("key", key, known)))
                .toList();
    }

    @Override
    public List<SettingProblem> checkInContext(
            String type,
            Map<String, Value> settings,
            List<String> reports,
            Supplier<Optional<ChannelSettings>> channel) {
        DeliveryPlugin plugin = plugin(type);
        return BoundSettings.of(plugin.deliverySettings(), settings, Path.of(""), true)
                .withPendingTexts(plugin.deliverySettings(), settings)
                .checkedBy(delivery -> plugin.checkInContext(
                        delivery, reports, () -> channel.get().map(it -> bind(it).settings())))
                .complaints();
    }

    List<String> senders(ChannelSettings channel) {
        return plugin(channel.type()).senders(bind(channel).orElseThrow());
    }

    OpenChannel open(ChannelSettings channel, @Nullable Sandbox sandbox) {
        DeliveryPlugin type = plugin(channel.type());
        return new OpenChannel(type, channel, bind(channel).orElseThrow(), sandbox, () -> plugin("file"));
    }

    private BoundSettings bind(ChannelSettings channel) {
        DeliveryPlugin plugin = plugin(channel.type());
        return BoundSettings.of(plugin.channelSettings(), channel.settings(), channel.folder(), false)
                .checkedBy(plugin::checkChannel);
    }

    private DeliveryPlugin plugin(String type) {
        return requireNonNull(byType.get(type), type);
    }
}
