package org.postrider.delivery.chat;

import java.io.IOException;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Settings;
import org.postrider.testing.StandInSlack;

class SlackWebhookContractTest extends ChatContract<StandInSlack> {
    SlackWebhookContractTest() throws IOException {
        super(new StandInSlack(), ChatSettings.ADDRESS);
    }

    @Override
    protected DeliveryPlugin plugin() {
        return new SlackPlugin();
    }

    @Override
    protected Settings channel() {
        return Settings.empty().with(ChatSettings.ADDRESS, service.webhookUrl());
    }

    @Override
    protected boolean onlyAnnounces() {
        return true;
    }
}
