package org.postrider.delivery.mail;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import javax.net.SocketFactory;

/** Sockets that send at once. With Nagle's algorithm, the end of each mail waits some 40 ms for an acknowledgement. */
final class Sockets extends SocketFactory {
    @Override
    public Socket createSocket() throws IOException {
        return immediate(new Socket());
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return immediate(new Socket(host, port));
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        return immediate(new Socket(host, port));
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress local, int localPort) throws IOException {
        return immediate(new Socket(host, port, local, localPort));
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort) throws IOException {
        return immediate(new Socket(host, port, local, localPort));
    }

    private static Socket immediate(Socket socket) throws SocketException {
        socket.setTcpNoDelay(true);
        return socket;
    }
}
