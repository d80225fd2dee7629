package org.postrider.delivery.chat;

import java.util.List;
import org.postrider.delivery.api.Authorities;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/** Channels of {@code type: teams}. */
public final class TeamsPlugin implements DeliveryPlugin {

    @Override
    public String type() {
        return "teams";
    }

    @Override
    public Kind kind() {
        return Kind.CHAT;
    }

    @Override
    public List<Setting<?>> channelSettings() {
        return List.of(ChatSettings.ADDRESS.required(), ChatSettings.TIMEOUT, Authorities.CA_FILE);
    }

    @Override
    public List<Setting<?>> deliverySettings() {
        return ChatMessage.SETTINGS;
    }

    @Override
    public List<Mistake> checkChannel(Settings channel) {
        return ChatSettings.check(channel);
    }

    @Override
    public Channel open(Settings channel) {
        return new IncomingWebhook(new TeamsWorkflow(), channel);
    }
}
