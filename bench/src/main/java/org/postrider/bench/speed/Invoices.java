package org.postrider.bench.speed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jspecify.annotations.Nullable;
import org.postrider.bench.Site;
import org.postrider.testing.ScriptedSmtp;

/** The invoices of {@link Morning}: their tables and files, and the check of what both sides have sent. */
final class Invoices {
    static final String CUSTOMERS = "SELECT number, email FROM invoice ORDER BY number";
    static final String BODY = "Your invoice is attached.";

    private final Session session = Session.getInstance(new Properties());

    /** This holds, for each recipient, the lines of text that their PDF must have. */
    private final Map<String, List<String>> expected = new HashMap<>();

    /** Makes the tables, with 3 to 47 lines to an invoice, and puts invoice.rdl and logo.png into the site's folder. */
    Invoices(Site site, int count) throws SQLException, IOException {
        site.addNumbers();
        site.sql("""
                CREATE TABLE invoice (PRIMARY KEY (number)) AS
                SELECT 70000 + n AS number, CONCAT('c', n, '@example.com') AS email,
                       CONCAT(ELT(1 + n MOD 5, 'Müller', 'Okafor', 'Janssen', 'Quiñones', 'Whitby'), ' Trading ', n) AS name,
                       CONCAT(1 + n MOD 180, ELT(1 + n MOD 3, ' High Street', ' Kiln Lane', ' Dock Road')) AS street,
                       ELT(1 + n MOD 7, 'Leeds', 'York', 'Zürich', 'Gent', 'Exeter', 'Faro', 'Utrecht') AS city
                  FROM million WHERE thousands <= %d AND n < %d
                """.formatted(count / 1000, count), """
                CREATE TABLE invoice_line (PRIMARY KEY (number, line)) AS
                SELECT number, n AS line,
                       CONCAT(ELT(1 + (number + n) MOD 4, 'Hex bolt', 'Copper pipe', 'Gasket', 'Valve'), ', type ', (number * 7 + n) MOD 211) AS product,
                       DATE('2027-01-01') + INTERVAL (number + n) MOD 28 DAY AS shipped, 1 + (number + n * 3) MOD 17 AS quantity,
                       CAST((1 + (number * 31 + n * 977) MOD 20000) / 100 AS DECIMAL(10, 2)) AS price
                  FROM invoice JOIN thousand ON n < 3 + number MOD 45
                """);
        for (List<@Nullable String> row : site.sql("""
                SELECT email, CONCAT('Invoice ', number), name, street, city,
                       CONCAT('Net ', FORMAT(SUM(quantity * price), 2)), CONCAT('Total ', FORMAT(SUM(quantity * price) * 1.2, 2))
                  FROM invoice JOIN invoice_line USING (number) GROUP BY number
                 UNION ALL
                SELECT email, CONCAT_WS(' ', product, DATE_FORMAT(shipped, '%c/%e/%Y'), quantity, price, FORMAT(quantity * price, 2)),
                       NULL, NULL, NULL, NULL, NULL
                  FROM invoice JOIN invoice_line USING (number)
                """)) {
            List<String> lines = expected.computeIfAbsent(requireNonNull(row.get(0)), email -> new ArrayList<>());
            row.stream().skip(1).filter(Objects::nonNull).forEach(lines::add);
        }
        try (InputStream in = requireNonNull(Invoices.class.getResourceAsStream("invoice.rdl"))) {
            Files.copy(in, site.folder().resolve("invoice.rdl"));
        }
        drawLogo(site.folder().resolve("logo.png"));
    }

    /** Each customer must have one mail, whose PDF has their address, lines and totals, the logo and embedded fonts. */
    void verify(List<ScriptedSmtp.Mail> mails) throws IOException, MessagingException {
        Bench.require(mails.size(), expected.size(), "mails");
        Bench.require(
                mails.stream().map(ScriptedSmtp.Mail::recipients).distinct().count(), expected.size(), "recipients");
        var reader = new PDFTextStripper();
        reader.setSortByPosition(true);
        for (ScriptedSmtp.Mail mail : mails) {
            String customer = String.join(", ", mail.recipients());
            try (PDDocument pdf = Loader.loadPDF(attachment(mail))) {
                String text = reader.getText(pdf).replaceAll("\\s+", " ");
                List<String> wanted = new ArrayList<>(requireNonNull(expected.get(customer), customer));
                wanted.add("Page 1 of " + pdf.getNumberOfPages());
                wanted.removeIf(line -> text.contains(line + " "));
                if (!wanted.isEmpty()) {
                    throw new IllegalStateException("the invoice for " + customer + " lacks " + wanted);
                }
                PDResources page = pdf.getPage(0).getResources();
                Bench.require(page.getXObjectNames().iterator().hasNext() ? 1 : 0, 1, "logos for " + customer);
                Bench.require(embeddedFonts(page), 2, "embedded fonts for " + customer);
            }
        }
    }

    byte[] attachment(ScriptedSmtp.Mail mail) throws IOException, MessagingException {
        var parsed =
                new MimeMessage(session, new ByteArrayInputStream(mail.text().getBytes(ISO_8859_1)));
        return ((Multipart) parsed.getContent()).getBodyPart(1).getInputStream().readAllBytes();
    }

    private static int embeddedFonts(PDResources page) throws IOException {
        int embedded = 0;
        for (COSName name : page.getFontNames()) {
            embedded += page.getFont(name).isEmbedded() ? 1 : 0;
        }
        return embedded;
    }

    private static void drawLogo(Path file) throws IOException {
        var logo = new BufferedImage(360, 120, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = logo.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int disc = 0; disc < 4; disc++) {
            pen.setColor(new Color(20, 70 + 40 * disc, 160, 200));
            pen.fillOval(80 * disc, 0, 120, 120);
        }
        pen.dispose();
        ImageIO.write(logo, "png", file.toFile());
    }
}
