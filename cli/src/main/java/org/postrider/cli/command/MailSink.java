package org.postrider.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The demo's mail server: on loopback, it saves each mail as a file that any mail program opens. */
final class MailSink implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MailSink.class);

    private final Path folder;
    private final ServerSocket server = new ServerSocket(0, 16, InetAddress.getLoopbackAddress());
    private final AtomicInteger count = new AtomicInteger();

    MailSink(Path folder) throws IOException {
        this.folder = folder;
        acceptInBackground();
    }

    int port() {
        return server.getLocalPort();
    }

    Path firstMail() {
        return mail(1);
    }

    @Override
    public void close() throws IOException {
        server.close();
    }

    private void acceptInBackground() {
        var thread = new Thread(this::serveOne, "mail sink");
        thread.setDaemon(true);
        thread.start();
    }

    private void serveOne() {
        try (Socket client = server.accept()) {
            acceptInBackground();
            var in = new BufferedReader(new InputStreamReader(client.getInputStream(), StandardCharsets.ISO_8859_1));
            reply(client, "220 Postrider demo");
            for (String command = in.readLine(); command != null && !command.equals("QUIT"); command = in.readLine()) {
                if (command.equals("DATA")) {
                    reply(client, "354 go on");
                    reply(client, "250 saved as " + save(in).getFileName());
                } else {
                    reply(client, "250 ok");
                }
            }
        } catch (IOException e) {
            if (!server.isClosed()) {
                LOG.warn("The demo's mail server lost a connection: {}", e.getMessage());
            }
        }
    }

    private Path save(BufferedReader in) throws IOException {
        var text = new StringBuilder();
        for (String line = in.readLine(); !".".equals(line); line = in.readLine()) {
            if (line == null) {
                throw new EOFException("the mail was cut off");
            }
            text.append(line.startsWith(".") ? line.substring(1) : line).append("\r\n");
        }
        return Files.writeString(mail(count.incrementAndGet()), text, StandardCharsets.ISO_8859_1);
    }

    private Path mail(int number) {
        return folder.resolve(number + ".eml");
    }

    private static void reply(Socket client, String line) throws IOException {
        client.getOutputStream().write((line + "\r\n").getBytes(UTF_8));
    }
}
