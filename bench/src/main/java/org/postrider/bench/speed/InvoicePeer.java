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
import jakarta.mail.util.StreamProvider;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import net.sf.jasperreports.engine.JRException;
import net.sf.jasperreports.engine.JRParameter;
import net.sf.jasperreports.engine.JRResultSetDataSource;
import net.sf.jasperreports.engine.JasperExportManager;
import net.sf.jasperreports.engine.JasperFillManager;
import net.sf.jasperreports.engine.JasperReport;
import net.sf.jasperreports.renderers.Renderable;
import net.sf.jasperreports.renderers.SimpleDataRenderer;
import org.eclipse.angus.mail.smtp.SMTPTransport;
import org.eclipse.angus.mail.util.MailStreamProvider;
import org.quartz.CronScheduleBuilder;
import org.quartz.Job;
import org.quartz.JobBuilder;
import org.quartz.JobExecutionContext;
import org.quartz.JobExecutionException;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.TriggerBuilder;
import org.quartz.impl.StdSchedulerFactory;
import org.quartz.utils.DBConnectionManager;

/**
 * The daemon that a careful team would write in place of Postrider. One clustered Quartz job shares the invoices out among
 * some threads. Each keeps its connections, fills the report that was compiled at the start, and notes what it has sent.
 */
public final class InvoicePeer implements Job {
    static final String SCHEDULER = "invoices";
    static final String SENT = "CREATE TABLE invoice_sent (due DATETIME, number INT, PRIMARY KEY (due, number))";

    private static final int THREADS = 8;
    private static final String LINES =
            "SELECT * FROM invoice JOIN invoice_line USING (number) WHERE number = ? ORDER BY line";

    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final JasperReport report = JasperInvoice.compile();
    private final HikariDataSource pool;
    private final int port;
    private final Renderable logo;
    private final Session session;

    private record Customer(int number, String email) {}

    private InvoicePeer(HikariDataSource pool, int port, Path logo) throws JRException, IOException {
        this.pool = pool;
        this.port = port;
        this.logo = SimpleDataRenderer.getInstance(Files.readAllBytes(logo));
        var settings = new Properties();
        settings.put("mail.from", "reports@example.com");
        session = Session.getInstance(settings);
    }

    /** Takes the database's URL, the mail server's port and the logo's file, and runs until it is killed. */
    public static void main(String[] arguments) throws JRException, IOException, SchedulerException {
        // Otherwise Jakarta Mail searches every jar for it, several times for each mail.
        System.setProperty(StreamProvider.class.getName(), MailStreamProvider.class.getName());
        HikariDataSource pool = Pools.of(arguments[0], THREADS + 3);
        var job = new InvoicePeer(pool, Integer.parseInt(arguments[1]), Path.of(arguments[2]));
        DBConnectionManager.getInstance().addConnectionProvider("peer", Pools.forQuartz(pool));
        var settings = new Properties();
        settings.putAll(Map.of(
                "org.quartz.scheduler.instanceName", SCHEDULER,
                "org.quartz.scheduler.instanceId", "AUTO",
                "org.quartz.scheduler.idleWaitTime", "1000",
                "org.quartz.threadPool.threadCount", "1",
                "org.quartz.jobStore.class", "org.quartz.impl.jdbcjobstore.JobStoreTX",
                "org.quartz.jobStore.dataSource", "peer",
                "org.quartz.jobStore.isClustered", "true"));
        Scheduler quartz = new StdSchedulerFactory(settings).getScheduler();
        quartz.setJobFactory((firing, scheduler) -> job);
        quartz.start();
        quartz.scheduleJob(
                JobBuilder.newJob(InvoicePeer.class).requestRecovery().build(),
                TriggerBuilder.newTrigger()
                        .withSchedule(CronScheduleBuilder.cronSchedule("0 0 7 29 2 ?"))
                        .build());
    }

    @Override
    public void execute(JobExecutionContext firing) throws JobExecutionException {
        var due = Timestamp.from(firing.getScheduledFireTime().toInstant());
        try {
            Queue<Customer> customers = customersOwed(due);
            Callable<Boolean> loop = () -> {
                send(customers, due);
                return true;
            };
            for (Future<Boolean> thread : threads.invokeAll(Collections.nCopies(THREADS, loop))) {
                thread.get();
            }
        } catch (SQLException | ExecutionException e) {
            throw new JobExecutionException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JobExecutionException(e);
        }
    }

    private Queue<Customer> customersOwed(Timestamp due) throws SQLException {
        try (Connection db = pool.getConnection();
                PreparedStatement query = db.prepareStatement(
                        "SELECT number, email FROM invoice WHERE number NOT IN (SELECT number FROM invoice_sent WHERE due = ?)")) {
            query.setTimestamp(1, due);
            Queue<Customer> customers = new ConcurrentLinkedQueue<>();
            for (ResultSet rows = query.executeQuery(); rows.next(); ) {
                customers.add(new Customer(rows.getInt(1), rows.getString(2)));
            }
            return customers;
        }
    }

    private void send(Queue<Customer> customers, Timestamp due)
            throws SQLException, IOException, MessagingException, JRException {
        try (Connection db = pool.getConnection();
                PreparedStatement lines = db.prepareStatement(LINES);
                PreparedStatement sent = db.prepareStatement("INSERT INTO invoice_sent VALUES (?, ?)");
                var socket = new Socket(InetAddress.getLoopbackAddress(), port);
                var transport = (SMTPTransport) session.getTransport("smtp")) {
            socket.setTcpNoDelay(true);
            transport.connect(socket);
            for (Customer customer = customers.poll(); customer != null; customer = customers.poll()) {
                lines.setInt(1, customer.number());
                MimeMessage mail = compose(customer, render(lines));
                transport.sendMessage(mail, mail.getAllRecipients());
                sent.setTimestamp(1, due);
                sent.setInt(2, customer.number());
                sent.executeUpdate();
            }
        }
    }

    private byte[] render(PreparedStatement lines) throws SQLException, JRException {
        Map<String, Object> parameters =
                new HashMap<>(Map.of(JasperInvoice.LOGO, logo, JRParameter.REPORT_LOCALE, Locale.US));
        try (ResultSet rows = lines.executeQuery()) {
            return JasperExportManager.exportReportToPdf(
                    JasperFillManager.fillReport(report, parameters, new JRResultSetDataSource(rows)));
        }
    }

    private MimeMessage compose(Customer customer, byte[] pdf) throws MessagingException {
        var text = new MimeBodyPart();
        text.setText(Invoices.BODY, "UTF-8");
        var file = new MimeBodyPart();
        file.setDataHandler(new DataHandler(new ByteArrayDataSource(pdf, "application/pdf")));
        file.setFileName("invoice.pdf");
        var mail = new MimeMessage(session);
        mail.setFrom();
        mail.setRecipients(Message.RecipientType.TO, customer.email());
        mail.setSubject("Invoice " + customer.number(), "UTF-8");
        mail.setContent(new MimeMultipart(text, file));
        return mail;
    }
}
