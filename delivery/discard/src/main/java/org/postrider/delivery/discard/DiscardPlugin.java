package org.postrider.delivery.discard;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/** Channels of {@code type: null}. Their reports are rendered like any others, which is all that they are for. */
public final class DiscardPlugin implements DeliveryPlugin, Channel {
    @Override
    public String type() {
        return "null";
    }

    @Override
    public List<Setting<?>> channelSettings() {
        return List.of();
    }

    @Override
    public List<Setting<?>> deliverySettings() {
        return List.of();
    }

    @Override
    public Channel open(Settings channel) {
        return this;
    }

    @Override
    public Destination destination(Settings delivery, List<ReportFile> files) {
        return new Destination("nowhere", List.of());
    }

    @Override
    public Outcome deliver(Notification notification) throws IOException {
        long bytes = 0;
        for (ReportFile file : notification.files()) {
            bytes += notification.render(file).size();
        }
        return new Outcome.Delivered(String.format(Locale.ROOT, "rendered %,d bytes, and discarded them", bytes));
    }
}
