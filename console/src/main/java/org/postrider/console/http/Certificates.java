package org.postrider.console.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.postrider.config.ConsoleSettings;
import org.postrider.config.yaml.TextFile;
import org.postrider.model.text.InvalidValueException;

/** Loads the console's certificate. */
final class Certificates {
    private static final String IN_MEMORY = "unused";
    private static final Pattern PEM_KEY = Pattern.compile("(?s)-----BEGIN PRIVATE KEY-----(.*?)-----END");

    private Certificates() {}

    static SslContextFactory.Server load(ConsoleSettings.Tls tls) {
        var factory = new SslContextFactory.Server();
        try {
            if (tls instanceof ConsoleSettings.Tls.Pkcs12 packed) {
                factory.setKeyStore(KeyStore.getInstance(
                        packed.keyStore().toFile(), packed.password().reveal().toCharArray()));
                factory.setKeyStorePassword(packed.password().reveal());
            } else {
                factory.setKeyStore(fromPem((ConsoleSettings.Tls.Pem) tls));
                factory.setKeyStorePassword(IN_MEMORY);
            }
            return factory;
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            throw new InvalidValueException("console.tls cannot be loaded: " + e.getMessage(), e);
        }
    }

    private static KeyStore fromPem(ConsoleSettings.Tls.Pem pem) throws IOException, GeneralSecurityException {
        Certificate[] chain = CertificateFactory.getInstance("X.509")
                .generateCertificates(new ByteArrayInputStream(
                        TextFile.read(pem.certificate()).getBytes(UTF_8)))
                .toArray(Certificate[]::new);
        Matcher key = PEM_KEY.matcher(TextFile.read(pem.key()));
        if (chain.length == 0 || !key.find()) {
            throw new IOException(
                    chain.length == 0
                            ? pem.certificate() + " holds no certificate"
                            : pem.key() + " holds no plain PKCS #8 key; convert it with openssl pkcs8 -topk8 -nocrypt");
        }
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setKeyEntry(
                "console",
                KeyFactory.getInstance(chain[0].getPublicKey().getAlgorithm())
                        .generatePrivate(
                                new PKCS8EncodedKeySpec(Base64.getMimeDecoder().decode(key.group(1)))),
                IN_MEMORY.toCharArray(),
                chain);
        return store;
    }
}
