package org.postrider.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

/** A connection to a database on loopback that a test can pull out and plug in again. */
public final class TcpProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 64, InetAddress.getLoopbackAddress());
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final AtomicInteger commitsToCut = new AtomicInteger();
    private final AtomicInteger accepted = new AtomicInteger();
    private final URI target;
    private final String url;
    private volatile boolean plugged = true;
    private volatile CountDownLatch thawed = new CountDownLatch(0);

    public TcpProxy(String jdbcUrl) throws IOException {
        target = URI.create(jdbcUrl.substring("jdbc:".length()).replaceFirst(";.*", ""));
        url = jdbcUrl.replace(target.getRawAuthority(), "127.0.0.1:" + listener.getLocalPort());
        inBackground(this::accept);
    }

    public String url() {
        return url;
    }

    public int connectionsSoFar() {
        return accepted.get();
    }

    public void pull() throws IOException {
        plugged = false;
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    /** Keeps every connection open and takes new ones, but passes nothing on, as a frozen server does. */
    public void freeze() {
        thawed = new CountDownLatch(1);
    }

    public void thaw() {
        thawed.countDown();
    }

    public void plug() {
        plugged = true;
    }

    /**
     * Breaks the connections that carry the next commits, so that their senders cannot know what happened. Every
     * other one of those commits has reached the server. It sees them only without TLS.
     */
    public void cutCommits(int count) {
        commitsToCut.set(count);
    }

    public int commitsLeftToCut() {
        return commitsToCut.get();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        pull();
        thaw();
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                Socket client = listener.accept();
                accepted.incrementAndGet();
                inBackground(() -> connect(client));
            } catch (IOException closed) {
                // The test is over.
            }
        }
    }

    private void connect(Socket client) {
        try (client;
                var server = new Socket(target.getHost(), target.getPort())) {
            sockets.add(client);
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            if (plugged) {
                inBackground(() -> answer(server, client));
                ask(client, server);
            }
        } catch (IOException broken) {
            // Both ends are closed, which is all that a broken line can say.
        } finally {
            sockets.remove(client);
        }
    }

    private void ask(Socket client, Socket server) throws IOException {
        byte[] buffer = new byte[1 << 16];
        for (int length = client.getInputStream().read(buffer);
                length > 0;
                length = client.getInputStream().read(buffer)) {
            awaitThaw();
            boolean isCommit = length < 16
                    && new String(buffer, 0, length, ISO_8859_1)
                            .toUpperCase(Locale.ROOT)
                            .endsWith("COMMIT");
            int cut = isCommit ? commitsToCut.getAndUpdate(left -> Math.max(left - 1, 0)) : 0;
            if (cut > 0) {
                client.close();
            }
            if (cut % 2 == 0) {
                server.getOutputStream().write(buffer, 0, length);
            }
        }
    }

    private void answer(Socket server, Socket client) {
        try (client) {
            byte[] buffer = new byte[1 << 16];
            for (int length = server.getInputStream().read(buffer);
                    length > 0;
                    length = server.getInputStream().read(buffer)) {
                awaitThaw();
                client.getOutputStream().write(buffer, 0, length);
            }
        } catch (IOException broken) {
            // The other direction ends with the client's socket.
        }
    }

    private void awaitThaw() throws InterruptedIOException {
        try {
            thawed.await();
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    private static void inBackground(Runnable work) {
        var thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }
}
