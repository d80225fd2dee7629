package org.postrider.delivery.vfs;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;

/** The plain sockets under one connection. Closing them ends whatever it waits for, which its library's own way may not. */
final class Sockets implements Closeable {
    private final List<Socket> sockets = new ArrayList<>();
    private boolean closed;

    /** Returns the socket, which must not be connected yet. */
    synchronized Socket add(Socket socket) throws SocketException {
        if (closed) {
            throw new SocketException("the connection has been closed");
        }
        sockets.removeIf(Socket::isClosed);
        sockets.add(socket);
        return socket;
    }

    Socket connect(Socket socket, String host, int port, int timeoutMillis) throws IOException {
        add(socket).connect(new InetSocketAddress(host, port), timeoutMillis);
        return socket;
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
