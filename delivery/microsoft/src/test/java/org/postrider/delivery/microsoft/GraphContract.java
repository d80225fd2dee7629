package org.postrider.delivery.microsoft;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.ChannelContract;
import org.postrider.testing.Ports;
import org.postrider.testing.TestService;
import org.postrider.testing.graph.StandInGraph;

/** Holds a channel that goes through Graph to the contract, against a stand-in. */
abstract class GraphContract extends ChannelContract {
    @AutoClose
    final StandInGraph service;

    GraphContract(StandInGraph service) {
        this.service = service;
    }

    @Override
    protected final Optional<Settings> channelThatIsDown() {
        String down = "http://127.0.0.1:" + Ports.free();
        return Optional.of(channel().with(SignIn.GRAPH_URL, down).with(SignIn.LOGIN_URL, down));
    }

    @Override
    protected final List<byte[]> arrived() throws IOException {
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

    @Override
    protected final boolean stagesReports() {
        return true;
    }
}
