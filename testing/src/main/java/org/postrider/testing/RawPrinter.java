package org.postrider.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands in for a network printer: each connection that brings any bytes is one job. */
public final class RawPrinter implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 64, InetAddress.getLoopbackAddress());
    private final List<byte[]> jobs = new CopyOnWriteArrayList<>();

    public RawPrinter() throws IOException {
        new Thread(this::serve).start();
    }

    public int port() {
        return server.getLocalPort();
    }

    public List<byte[]> jobs() {
        return List.copyOf(jobs);
    }

    @Override
    public void close() throws IOException {
        server.close();
    }

    private void serve() {
        while (!server.isClosed()) {
            try (Socket client = server.accept()) {
                byte[] job = client.getInputStream().readAllBytes();
                if (job.length > 0) {
                    jobs.add(job);
                }
            } catch (IOException hungUp) {
                // One side went away, which tests do on purpose.
            }
        }
    }
}
