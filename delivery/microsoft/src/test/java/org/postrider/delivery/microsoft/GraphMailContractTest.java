package org.postrider.delivery.microsoft;

import java.io.IOException;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Settings;
import org.postrider.testing.graph.StandInMailbox;

class GraphMailContractTest extends GraphContract {
    GraphMailContractTest() throws IOException {
        super(new StandInMailbox());
    }

    @Override
    protected DeliveryPlugin plugin() {
        return new GraphMailPlugin();
    }

    @Override
    protected Settings channel() {
        return Fixtures.mailChannel(service.url());
    }

    @Override
    protected Settings delivery() {
        return Fixtures.to("ana@example.com");
    }
}
