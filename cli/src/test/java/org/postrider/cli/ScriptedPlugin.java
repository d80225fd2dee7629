package org.postrider.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/** A third party's plugin, found as any other is, that does what a test tells it to. */
public final class ScriptedPlugin implements DeliveryPlugin {
    static final Map<String, Script> SCRIPTS = new ConcurrentHashMap<>();

    private static final Setting<String> SCRIPT = Setting.text("script").required();

    interface Script {
        Outcome deliver(Notification notification) throws IOException;
    }

    @Override
    public String type() {
        return "scripted";
    }

    @Override
    public List<Setting<?>> channelSettings() {
        return List.of(SCRIPT);
    }

    @Override
    public List<Setting<?>> deliverySettings() {
        return List.of();
    }

    @Override
    public Channel open(Settings channel) {
        return new Channel() {
            @Override
            public Destination destination(Settings delivery, List<ReportFile> files) {
                return new Destination("a script", List.of());
            }

            @Override
            public Outcome deliver(Notification notification) throws IOException {
                return SCRIPTS.get(channel.get(SCRIPT)).deliver(notification);
            }
        };
    }
}
