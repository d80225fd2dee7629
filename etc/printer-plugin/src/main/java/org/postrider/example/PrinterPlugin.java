package org.postrider.example;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.Optional;
import org.postrider.delivery.api.AttemptGuard;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/** Channels of {@code type: printer}: network printers that take a PDF as it is, on their raw port. */
public final class PrinterPlugin implements DeliveryPlugin {
    static final Setting<String> HOST = Setting.text("host").required();
    static final Setting<Integer> PORT = Setting.integer("port").orElse(9100);
    static final Setting<Integer> COPIES = Setting.integer("copies").orElse(1);

    private static final int MOST_COPIES = 20;
    private static final int TIMEOUT_MILLIS = 60_000;

    @Override
    public String type() {
        return "printer";
    }

    @Override
    public List<Setting<?>> channelSettings() {
        return List.of(HOST, PORT);
    }

    @Override
    public List<Setting<?>> deliverySettings() {
        return List.of(COPIES);
    }

    @Override
    public List<Mistake> checkDelivery(Settings delivery) {
        int copies = delivery.get(COPIES);
        return copies >= 1 && copies <= MOST_COPIES
                ? List.of()
                : List.of(new Mistake(COPIES, "copies must be from 1 to " + MOST_COPIES + ", not " + copies));
    }

    @Override
    public Channel open(Settings channel) {
        return new Printer(channel.get(HOST), channel.get(PORT));
    }

    private record Printer(String host, int port) implements Channel {
        @Override
        public Destination destination(Settings delivery, List<ReportFile> files) {
            return new Destination(host + ":" + port, List.of());
        }

        @Override
        public Outcome deliver(Notification notification) throws IOException {
            List<ReportFile> files = notification.files();
            int jobs = files.size() * notification.settings().get(COPIES);
            // An earlier attempt may have run out of paper halfway.
            int printed = Integer.parseInt(notification.userData().getOrDefault("printed", "0"));
            for (int job = printed; job < jobs; job++) {
                notification.setStatus("printing job " + (job + 1) + " of " + jobs);
                print(notification.render(files.get(job % files.size())), notification.guard());
                notification.userData().put("printed", Integer.toString(job + 1));
                notification.checkpoint();
            }
            return new Outcome.Delivered("the printer took " + jobs + (jobs == 1 ? " job" : " jobs"));
        }

        @Override
        public Optional<String> probe() throws IOException {
            try (Socket socket = new Socket()) {
                connect(socket);
                return Optional.of(host + " answers on port " + port);
            }
        }

        @SuppressWarnings("try") // The watch is only held.
        private void print(Rendering report, AttemptGuard guard) throws IOException {
            try (Socket socket = new Socket();
                    AttemptGuard.Watch watch = guard.closeIfGivenUp(socket);
                    InputStream in = report.open()) {
                connect(socket);
                // A printer may start on the first page before it has the last.
                guard.beginCommit();
                in.transferTo(socket.getOutputStream());
                socket.shutdownOutput();
                // The printer hangs up once it has the whole job.
                socket.getInputStream().transferTo(OutputStream.nullOutputStream());
                guard.endCommit();
            }
        }

        private void connect(Socket socket) throws IOException {
            socket.connect(new InetSocketAddress(host, port), TIMEOUT_MILLIS);
            socket.setSoTimeout(TIMEOUT_MILLIS);
        }
    }
}
