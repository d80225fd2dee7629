package org.postrider.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;

/** A certificate for {@code localhost}, made for the occasion. It is its own authority. */
public record TestCertificate(Path keyStore, Path certificate, Path key) {
    public static final String PASSWORD = "changeit";

    public static TestCertificate in(Path folder) throws IOException, GeneralSecurityException {
        Programs.run(
                folder,
                System.getProperty("java.home") + "/bin/keytool",
                "-genkeypair",
                "-keyalg",
                "RSA",
                "-alias",
                "server",
                "-dname",
                "CN=localhost",
                "-ext",
                "san=dns:localhost",
                "-keystore",
                "server.p12",
                "-storepass",
                PASSWORD);
        Path file = folder.resolve("server.p12");
        KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
        return new TestCertificate(
                file,
                Files.writeString(
                        folder.resolve("ca.pem"),
                        pem("CERTIFICATE", store.getCertificate("server").getEncoded())),
                Files.writeString(
                        folder.resolve("key.pem"),
                        pem(
                                "PRIVATE KEY",
                                store.getKey("server", PASSWORD.toCharArray()).getEncoded())));
    }

    private static String pem(String kind, byte[] content) {
        return "-----BEGIN " + kind + "-----\n" + Base64.getMimeEncoder().encodeToString(content) + "\n-----END " + kind
                + "-----\n";
    }
}
