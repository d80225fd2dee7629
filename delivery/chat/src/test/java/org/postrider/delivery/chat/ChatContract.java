package org.postrider.delivery.chat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.ChannelContract;
import org.postrider.testing.Ports;
import org.postrider.testing.StandInChat;
import org.postrider.testing.TestService;

/** Holds a chat's channel to the contract, against a stand-in. */
abstract class ChatContract<S extends StandInChat> extends ChannelContract {
    @AutoClose
    final S service;

    private final Setting<String> address;

    /** The setting is the one that says where the service is. */
    ChatContract(S service, Setting<String> address) {
        this.service = service;
        this.address = address;
    }

    @Override
    protected final Optional<Settings> channelThatIsDown() {
        return Optional.of(channel().with(address, "http://127.0.0.1:" + Ports.free() + "/secret"));
    }

    @Override
    protected final List<byte[]> arrived() {
        return service.arrivals().stream().map(TestService.Arrival::content).toList();
    }

    @Override
    protected final boolean setThrottling(boolean isOn) {
        service.throttle(isOn ? Integer.MAX_VALUE : 0);
        return true;
    }

    @Override
    protected final boolean usesGuard() {
        return true;
    }
}
