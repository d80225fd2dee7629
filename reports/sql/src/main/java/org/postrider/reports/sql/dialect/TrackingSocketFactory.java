package org.postrider.reports.sql.dialect;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javax.net.SocketFactory;

/** Makes a driver's sockets and keeps them, so that a connection can be closed under its TLS. The driver creates it by name, and asks only for unconnected sockets, which obey a {@link ReadLimit}. */
public final class TrackingSocketFactory extends SocketFactory {
    private static final ThreadLocal<List<Socket>> MADE = ThreadLocal.withInitial(ArrayList::new);
    private static final Map<Connection, List<Socket>> KEPT = Collections.synchronizedMap(new WeakHashMap<>());

    /** A driver from the drivers folder cannot see Postrider's classes. */
    static boolean isVisibleTo(Driver driver) {
        return TrackingSocketFactory.class
                .getClassLoader()
                .equals(driver.getClass().getClassLoader());
    }

    static Connection connect(Login login, Driver driver, String... setUp) throws SQLException {
        try {
            Connection connection = login.connect(driver, setUp);
            KEPT.put(connection, MADE.get());
            return connection;
        } finally {
            MADE.remove();
        }
    }

    static void close(Connection connection) throws SQLException {
        try {
            for (Socket socket : KEPT.getOrDefault(connection, List.of())) {
                socket.close();
            }
        } catch (IOException e) {
            throw new SQLException(e);
        }
    }

    @Override
    public Socket createSocket() {
        return keep(ReadLimit.socket());
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return keep(new Socket(host, port));
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        return keep(new Socket(host, port));
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        return keep(new Socket(host, port, localHost, localPort));
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        return keep(new Socket(host, port, localHost, localPort));
    }

    private static Socket keep(Socket socket) {
        MADE.get().add(socket);
        return socket;
    }
}
