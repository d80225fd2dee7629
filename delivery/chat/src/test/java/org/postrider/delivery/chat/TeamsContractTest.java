package org.postrider.delivery.chat;

import java.io.IOException;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Settings;
import org.postrider.testing.StandInTeams;

class TeamsContractTest extends ChatContract<StandInTeams> {
    TeamsContractTest() throws IOException {
        super(new StandInTeams(), ChatSettings.ADDRESS);
    }

    @Override
    protected DeliveryPlugin plugin() {
        return new TeamsPlugin();
    }

    @Override
    protected Settings channel() {
        return Settings.empty().with(ChatSettings.ADDRESS, service.url("test"));
    }

    @Override
    protected boolean onlyAnnounces() {
        return true;
    }
}
