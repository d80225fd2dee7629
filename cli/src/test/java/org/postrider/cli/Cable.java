package org.postrider.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.postrider.testing.TestMySql;

/** A connection to the test database that a test can pull out and plug in again. */
final class Cable implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 64, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final URI target;
    private volatile boolean plugged = true;

    Cable(TestMySql mysql) throws IOException {
        target = URI.create(mysql.url().substring("jdbc:".length()));
        new Thread(this::accept).start();
    }

    String url() {
        return "jdbc:mysql://127.0.0.1:" + listener.getLocalPort() + target.getPath();
    }

    void pull() throws IOException {
        plugged = false;
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    void plug() {
        plugged = true;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        pull();
    }

    private void accept() {
        try {
            while (true) {
                Socket client = listener.accept();
                var server = new Socket(target.getHost(), target.getPort());
                sockets.addAll(List.of(client, server));
                new Thread(() -> carry(client, server)).start();
                new Thread(() -> carry(server, client)).start();
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void carry(Socket from, Socket to) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            if (plugged) {
                from.getInputStream().transferTo(to.getOutputStream());
            }
        } catch (IOException pulled) {
            // Both ends are closed, which is all that a broken line can say.
        }
    }
}
