package org.postrider.delivery.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** Says whose certificates a channel trusts. */
public final class Authorities {
    /** This setting names PEM certificates to trust instead of Java's own authorities. */
    public static final Setting<Path> CA_FILE = Setting.path("caFile");

    private Authorities() {}

    /**
     * Returns a new context that trusts the channel's {@link #CA_FILE}, or Java's authorities if it has none. The
     * caller must still have the host's name checked.
     *
     * @throws IOException if the file cannot be read or holds no certificate
     */
    public static SSLContext trustedBy(Settings channel) throws IOException {
        return trusting(channel.find(CA_FILE));
    }

    /**
     * Works like {@link #trustedBy}, for a file of PEM certificates that is named elsewhere than in a channel's
     * settings.
     */
    public static SSLContext trusting(Optional<Path> file) throws IOException {
        try {
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(file.isPresent() ? read(file.get()) : null);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException e) {
            throw new IOException("TLS cannot be set up: " + e.getMessage(), e);
        }
    }

    private static KeyStore read(Path file) throws IOException {
        try {
            // Java overlooks a certificate that follows a byte order mark, as Windows writes one.
            String bytes = Files.readString(file, ISO_8859_1).replace("\u00EF\u00BB\u00BF-----", "-----");
            var in = new ByteArrayInputStream(bytes.getBytes(ISO_8859_1));
            KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
            trusted.load(null, null);
            for (var certificate : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry("authority-" + trusted.size(), certificate);
            }
            if (trusted.size() == 0) {
                throw new EOFException();
            }
            return trusted;
        } catch (IOException | GeneralSecurityException e) {
            throw new IOException("caFile " + file + " is not a readable file of PEM certificates", e);
        }
    }
}
