package org.postrider.delivery.microsoft;

import java.time.Clock;
import java.util.List;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.mail.AbstractMailPlugin;

/** Channels of {@code type: graph-mail}. */
public final class GraphMailPlugin extends AbstractMailPlugin {
    static final Setting<String> MAILBOX = Setting.text("mailbox");

    @Override
    public String type() {
        return "graph-mail";
    }

    @Override
    protected List<Setting<?>> serverSettings() {
        return SignIn.keysAnd(List.of(MAILBOX));
    }

    @Override
    protected List<Mistake> checkServer(Settings channel) {
        return SignIn.check(channel);
    }

    @Override
    public Channel open(Settings channel) {
        return new GraphMailChannel(channel, Clock.systemUTC());
    }
}
