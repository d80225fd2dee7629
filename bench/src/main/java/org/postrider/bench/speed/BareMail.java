package org.postrider.bench.speed;

import com.zaxxer.hikari.HikariDataSource;
import jakarta.activation.DataHandler;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.util.ByteArrayDataSource;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.eclipse.angus.mail.smtp.SMTPTransport;
import org.postrider.bench.Site;

/** Loops that query, compose and send on a kept connection with {@code TCP_NODELAY}, and record nothing. */
final class BareMail {
    private BareMail() {}

    static void send(Site site, int port, int loops) throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newFixedThreadPool(loops);
        try (HikariDataSource pool = Pools.of(site, loops)) {
            List<Callable<Boolean>> jobs = IntStream.range(0, loops)
                    .<Callable<Boolean>>mapToObj(first -> () -> {
                        loop(
                                pool,
                                port,
                                IntStream.iterate(first, n -> n < Mailing.MAILS, n -> n + loops)
                                        .toArray());
                        return true;
                    })
                    .toList();
            for (Future<Boolean> job : threads.invokeAll(jobs)) {
                job.get();
            }
        } finally {
            threads.shutdown();
        }
    }

    private static void loop(HikariDataSource pool, int port, int[] people)
            throws IOException, MessagingException, SQLException {
        var settings = new Properties();
        settings.put("mail.from", "reports@example.com");
        Session session = Session.getInstance(settings);
        try (Connection connection = pool.getConnection();
                PreparedStatement query = connection.prepareStatement(Mailing.QUERY.formatted("?"));
                var socket = new Socket(InetAddress.getLoopbackAddress(), port);
                var transport = (SMTPTransport) session.getTransport("smtp")) {
            socket.setTcpNoDelay(true);
            transport.connect(socket);
            for (int n : people) {
                query.setInt(1, n);
                MimeMessage mail = compose(session, n, BareCsv.of(query));
                transport.sendMessage(mail, mail.getAllRecipients());
            }
        }
    }

    private static MimeMessage compose(Session session, int n, byte[] csv) throws MessagingException {
        var text = new MimeBodyPart();
        text.setText("Your figures are attached.", "UTF-8");
        var file = new MimeBodyPart();
        file.setDataHandler(new DataHandler(new ByteArrayDataSource(csv, "text/csv")));
        file.setFileName("own.csv");
        var mail = new MimeMessage(session);
        mail.setFrom();
        mail.setRecipients(Message.RecipientType.TO, "p" + n + "@example.com");
        mail.setSubject("Your figures, " + n, "UTF-8");
        mail.setContent(new MimeMultipart(text, file));
        return mail;
    }
}
