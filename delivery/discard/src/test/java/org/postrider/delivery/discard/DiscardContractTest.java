package org.postrider.delivery.discard;

import java.util.List;
import java.util.Optional;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.ChannelContract;

class DiscardContractTest extends ChannelContract {
    @Override
    protected DeliveryPlugin plugin() {
        return new DiscardPlugin();
    }

    @Override
    protected Settings channel() {
        return Settings.empty();
    }

    @Override
    protected Optional<Settings> channelThatIsDown() {
        return Optional.empty();
    }

    @Override
    protected boolean keepsReports() {
        return false;
    }

    @Override
    protected List<byte[]> arrived() {
        return List.of();
    }
}
