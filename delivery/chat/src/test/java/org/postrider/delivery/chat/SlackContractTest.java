package org.postrider.delivery.chat;

import java.io.IOException;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Settings;
import org.postrider.testing.StandInSlack;

class SlackContractTest extends ChatContract<StandInSlack> {
    SlackContractTest() throws IOException {
        super(new StandInSlack(), SlackPlugin.API_URL);
    }

    @Override
    protected DeliveryPlugin plugin() {
        return new SlackPlugin();
    }

    @Override
    protected Settings channel() {
        return SlackTest.botOf(service);
    }

    @Override
    protected boolean stagesReports() {
        return true;
    }
}
