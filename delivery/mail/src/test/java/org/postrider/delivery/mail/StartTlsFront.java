package org.postrider.delivery.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.postrider.testing.ScriptedSmtp;

/** Offers STARTTLS to one client, and then passes the decrypted conversation on to a plain server. */
final class StartTlsFront implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final ScriptedSmtp behind = new ScriptedSmtp();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Future<?> conversation;

    StartTlsFront(Path keyStore) throws IOException, GeneralSecurityException {
        char[] password = "changeit".toCharArray();
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(keyStore.toFile(), password), password);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), null, null);
        conversation = threads.submit(() -> converse(tls));
    }

    int port() {
        return listener.getLocalPort();
    }

    List<ScriptedSmtp.Mail> mails() {
        return behind.mails();
    }

    private long converse(SSLContext tls) throws Exception {
        try (Socket client = listener.accept();
                var server = new Socket(InetAddress.getLoopbackAddress(), behind.port())) {
            skipLine(server);
            for (String reply : List.of("220 front", "250-front\r\n250 STARTTLS")) {
                client.getOutputStream().write((reply + "\r\n").getBytes(UTF_8));
                skipLine(client);
            }
            client.getOutputStream().write("220 go ahead\r\n".getBytes(UTF_8));
            Socket secure = tls.getSocketFactory().createSocket(client, null, true);
            Future<Long> replies = threads.submit(() -> server.getInputStream().transferTo(secure.getOutputStream()));
            return secure.getInputStream().transferTo(server.getOutputStream()) + replies.get();
        }
    }

    private static void skipLine(Socket socket) throws IOException {
        for (int next = 0; next != '\n' && next != -1; ) {
            next = socket.getInputStream().read();
        }
    }

    @Override
    public void close() throws IOException {
        conversation.cancel(true);
        threads.shutdownNow();
        listener.close();
        behind.close();
    }
}
