package org.postrider.delivery.microsoft;

import java.io.IOException;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Settings;
import org.postrider.testing.graph.StandInLibrary;

class SharePointContractTest extends GraphContract {
    SharePointContractTest() throws IOException {
        super(new StandInLibrary());
    }

    @Override
    protected DeliveryPlugin plugin() {
        return new SharePointPlugin();
    }

    @Override
    protected Settings channel() {
        return Fixtures.libraryChannel(service.url());
    }
}
