package org.postrider.cli.wiring;

import java.io.IOException;
import java.time.Clock;
import java.util.Map;
import org.postrider.admin.Messenger;
import org.postrider.model.settings.AlertSettings;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.processor.channel.Notice;
import org.postrider.processor.channel.OpenChannel;

/** Sends alerts through the configured channel. */
record ChannelMessenger(OpenChannel channel, AlertSettings settings, String host, Clock clock) implements Messenger {
    @Override
    public void toOperators(String subject, String body) throws IOException {
        send(settings.settings(), subject, body);
    }

    @Override
    public void toOwner(String address, String subject, String body) throws IOException {
        if (settings.owners() && channel.takesAddresses()) {
            send(Map.of("to", Value.of(address)), subject, body);
        }
    }

    private void send(Map<String, Value> delivery, String subject, String body) throws IOException {
        try {
            Notice.send(
                    channel,
                    delivery,
                    subject,
                    body + "\nSent by Postrider on " + host + ".\n",
                    clock.instant().atZone(clock.getZone()));
        } catch (IOException | InvalidValueException e) {
            throw new IOException("the alert could not be sent via " + settings.via() + ": " + e.getMessage(), e);
        }
    }
}
