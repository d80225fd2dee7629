package org.postrider.delivery.http;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An HTTP proxy on loopback. Whatever host it is asked for, its tunnels lead to one port there. */
final class TunnelProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> clients = new CopyOnWriteArrayList<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final int targetPort;
    private volatile int status = 200;

    TunnelProxy(int targetPort) throws IOException {
        this.targetPort = targetPort;
        threads.execute(this::accept);
    }

    int port() {
        return listener.getLocalPort();
    }

    /** Returns the first line of each request. */
    List<String> requests() {
        return requests;
    }

    void refuseWith(int refusal) {
        status = refusal;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket client : clients) {
            client.close();
        }
        threads.shutdown();
    }

    private void accept() {
        try {
            while (true) {
                Socket client = listener.accept();
                clients.add(client);
                threads.execute(() -> serve(client));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void serve(Socket client) {
        try (client) {
            // A client sends nothing after CONNECT until it is answered, so the reader takes no byte of the tunnel.
            List<String> head = new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .toList();
            head.stream().findFirst().ifPresent(requests::add);
            String refusal = "Proxy-Authenticate: Basic realm=\"office\"\r\nContent-Length: 0\r\nConnection: close\r\n";
            client.getOutputStream()
                    .write(("HTTP/1.1 " + status + " Answer\r\n" + (status == 200 ? "" : refusal) + "\r\n")
                            .getBytes(US_ASCII));
            if (status == 200) {
                var server = new Socket(InetAddress.getLoopbackAddress(), targetPort);
                threads.execute(() -> pass(server, client));
                pass(client, server);
            }
        } catch (IOException broken) {
            // The client sees its connection end.
        }
    }

    private static void pass(Socket from, Socket to) {
        try (to) {
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException broken) {
            // The other direction ends with the socket.
        }
    }
}
