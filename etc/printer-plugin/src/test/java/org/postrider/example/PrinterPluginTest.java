package org.postrider.example;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.ChannelContract;
import org.postrider.testing.Ports;
import org.postrider.testing.RawPrinter;

class PrinterPluginTest extends ChannelContract {
    @AutoClose
    private RawPrinter printer;

    @BeforeEach
    void start() throws IOException {
        printer = new RawPrinter();
    }

    @Override
    protected boolean usesGuard() {
        return true;
    }

    @Override
    protected DeliveryPlugin plugin() {
        return new PrinterPlugin();
    }

    @Override
    protected Settings channel() {
        return Settings.empty().with(PrinterPlugin.HOST, "127.0.0.1").with(PrinterPlugin.PORT, printer.port());
    }

    @Override
    protected Optional<Settings> channelThatIsDown() {
        return Optional.of(channel().with(PrinterPlugin.PORT, Ports.free()));
    }

    @Override
    protected List<byte[]> arrived() {
        return printer.jobs();
    }
}
