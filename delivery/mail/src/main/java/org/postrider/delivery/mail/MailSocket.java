package org.postrider.delivery.mail;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The plain socket under an SMTP connection, with one time-out for connecting, reading and writing. The library's own
 * time-out for writing costs a thread for each connection and a timer for each write.
 */
final class MailSocket extends Socket {
    private static final Logger LOG = LoggerFactory.getLogger(MailSocket.class);

    private final Duration timeout;
    private volatile long writeBegan;
    private volatile boolean writing;
    private volatile boolean stalled;

    MailSocket(Duration timeout) {
        this.timeout = timeout;
    }

    void open(String host, int port) throws IOException {
        int millis = (int) Math.min(timeout.toMillis(), Integer.MAX_VALUE);
        // With Nagle's algorithm, the end of each mail would wait some 40 ms for an acknowledgement.
        setTcpNoDelay(true);
        setSoTimeout(millis);
        // The certificate is checked against this address's name, which must be the configured one, never one from DNS.
        var address = InetAddress.getByAddress(host, InetAddress.getByName(host).getAddress());
        connect(new InetSocketAddress(address, port), millis);
        if (millis > 0) {
            closeIfStalled();
        }
    }

    @Override
    public OutputStream getOutputStream() throws IOException {
        return new FilterOutputStream(super.getOutputStream()) {
            @Override
            public void write(int one) throws IOException {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                writeBegan = System.nanoTime();
                writing = true;
                try {
                    out.write(bytes, offset, length);
                } catch (IOException e) {
                    throw stalled ? new SocketTimeoutException("the server has stopped reading") : e;
                } finally {
                    writing = false;
                }
            }
        };
    }

    /** Closes it without a word to the server, and without waiting for anybody. */
    void cut() {
        try {
            close();
        } catch (IOException e) {
            LOG.warn("A connection to the mail server could not be closed: {}", e.getMessage());
        }
    }

    /** Looks again at the first moment at which a write could have taken too long. */
    private void closeIfStalled() {
        long left = timeout.toNanos() - (writing ? System.nanoTime() - writeBegan : 0);
        if (left <= 0) {
            stalled = true;
            cut();
        } else if (!isClosed()) {
            CompletableFuture.delayedExecutor(left, TimeUnit.NANOSECONDS, Runnable::run)
                    .execute(this::closeIfStalled);
        }
    }
}
