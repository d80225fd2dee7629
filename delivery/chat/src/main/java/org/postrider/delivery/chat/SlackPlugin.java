package org.postrider.delivery.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.postrider.delivery.api.Authorities;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.http.Urls;

/** Channels of {@code type: slack}: an app's bot, which can send files, or an incoming webhook, which cannot. */
public final class SlackPlugin implements DeliveryPlugin {
    static final Setting<String> TOKEN = Setting.secret("token");
    static final Setting<String> CHANNEL_ID = Setting.text("channelId");
    static final Setting<String> API_URL = Setting.text("apiUrl").orElse("https://slack.com/api");

    @Override
    public String type() {
        return "slack";
    }

    @Override
    public Kind kind() {
        return Kind.CHAT;
    }

    @Override
    public List<Setting<?>> channelSettings() {
        return List.of(TOKEN, CHANNEL_ID, API_URL, ChatSettings.ADDRESS, ChatSettings.TIMEOUT, Authorities.CA_FILE);
    }

    @Override
    public List<Setting<?>> deliverySettings() {
        return ChatMessage.SETTINGS;
    }

    @Override
    public List<Mistake> checkChannel(Settings channel) {
        List<Mistake> mistakes = new ArrayList<>(ChatSettings.check(channel));
        boolean isWebhook = channel.find(ChatSettings.ADDRESS).isPresent();
        if (Stream.of(TOKEN, CHANNEL_ID).anyMatch(key -> channel.find(key).isPresent() == isWebhook)) {
            mistakes.add(new Mistake(
                    isWebhook ? ChatSettings.ADDRESS : TOKEN,
                    "give token and channelId, or else only the url of an incoming webhook, which cannot carry files"));
        }
        if (channel.find(TOKEN)
                .filter(token -> !token.matches("(?!xapp-|xoxe)[!-~]+"))
                .isPresent()) {
            mistakes.add(
                    new Mistake(
                            TOKEN,
                            "token must be the app's Bot User OAuth Token, which starts with xoxb-; tokens that rotate are not supported"));
        }
        channel.find(CHANNEL_ID)
                .filter(id -> !id.matches("[CGD][A-Z0-9]{8,}"))
                .ifPresent(
                        id -> mistakes.add(
                                new Mistake(
                                        CHANNEL_ID,
                                        "channelId \"" + id
                                                + "\" is not an ID such as C0123ABCDEF; Slack shows it at the foot of the channel's details")));
        if (!Urls.isFitForSecrets(channel.get(API_URL))) {
            mistakes.add(new Mistake(API_URL, "apiUrl must be a URL that starts with https://"));
        }
        return mistakes;
    }

    @Override
    public Channel open(Settings channel) {
        return channel.find(TOKEN).isPresent()
                ? new SlackChannel(channel)
                : new IncomingWebhook(new SlackWebhook(), channel);
    }
}
