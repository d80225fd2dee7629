package org.postrider.delivery.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.delivery.api.Authorities;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.TestGuard;
import org.postrider.delivery.testkit.TestNotification;
import org.postrider.testing.Ports;
import org.postrider.testing.TestCertificate;

@Isolated("It sets Java's proxy properties")
class ProxyAndTlsTest {
    @TempDir
    static Path folder;

    private static TestCertificate certificate;

    private final Map<String, String> usualProperties = new HashMap<>();
    private final List<String> received = new CopyOnWriteArrayList<>();
    private final TestGuard guard = new TestNotification(Settings.empty()).guard();
    private final WebClient web = trusting(certificate.certificate());
    private HttpsServer server;
    private TunnelProxy proxy;

    @BeforeAll
    static void makeCertificate() throws IOException, GeneralSecurityException {
        certificate = TestCertificate.in(folder);
    }

    @BeforeEach
    void start() throws IOException, GeneralSecurityException {
        char[] password = TestCertificate.PASSWORD.toCharArray();
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(certificate.keyStore().toFile(), password), password);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), null, null);
        server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(tls));
        server.createContext("/", exchange -> {
            received.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        server.start();
        proxy = new TunnelProxy(server.getAddress().getPort());
    }

    @AfterEach
    void stop() throws IOException {
        usualProperties.forEach((name, value) -> System.getProperties().compute(name, (key, set) -> value));
        proxy.close();
        server.stop(0);
    }

    @Test
    void aServerThatCaFileVouchesForIsTriedWithoutARequestAndThenGetsOne() throws IOException {
        assertThat(web.tryConnection(url())).isEqualTo("connected to " + origin() + ", and its certificate is trusted");
        assertThat(received).isEmpty();

        web.commit(report(url()), guard);
        assertThat(received).containsExactly("total");
    }

    @Test
    void aCaFileIsReadAsWindowsSavesIt() throws IOException {
        String pem = Files.readString(certificate.certificate()).replaceAll("\\R", "\r\n");

        trusting(Files.writeString(folder.resolve("notepad.pem"), "\uFEFF" + pem))
                .commit(report(url()), guard);
        assertThat(received).containsExactly("total");
    }

    @Test
    void anUnknownAuthorityGetsNothing() {
        var strict = new WebClient(Settings.empty(), Duration.ofSeconds(10), Clock.systemUTC());

        assertBothFail(strict, url(), origin() + ": its certificate is not trusted");
    }

    @Test
    void aCertificateForAnotherHostGetsNothing() {
        URI byNumber = URI.create(url().toString().replace("localhost", "127.0.0.1"));

        assertBothFail(web, byNumber, Urls.origin(byNumber) + ": its certificate is not trusted");
    }

    @Test
    void javasProxyCarriesTheRequestAndLearnsOnlyTheHost() throws IOException {
        useProxy("https", proxy.port());

        assertThat(web.tryConnection(url())).startsWith("connected to " + through(proxy.port()) + ", and its");
        web.commit(report(url()), guard);

        assertThat(received).containsExactly("total");
        assertThat(proxy.requests())
                .hasSize(2)
                .containsOnly("CONNECT localhost:" + server.getAddress().getPort() + " HTTP/1.1");
    }

    @Test
    void aHostAmongTheNonProxyHostsIsReachedDirectly() throws IOException {
        useProxy("https", proxy.port());
        setProperty("http.nonProxyHosts", "*.corp.example.com|localhost");

        assertThat(web.tryConnection(url())).doesNotContain("proxy");
        web.commit(report(url()), guard);

        assertThat(received).containsExactly("total");
        assertThat(proxy.requests()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"407, Postrider cannot log in to a proxy", "403, have it allow this host"})
    void aProxysRefusalIsNotTakenForTheServersAnswer(int status, String cure) {
        useProxy("https", proxy.port());
        proxy.refuseWith(status);

        assertBothFail(web, url(), through(proxy.port()) + ": the proxy answered " + status + "; " + cure);
    }

    @Test
    void aProxyThatIsDownIsNamed() {
        int port = Ports.free();
        useProxy("https", port);

        assertBothFail(web, url(), through(port) + ": no connection; check the proxy's host and port");
    }

    @Test
    void withoutTlsOnlyTheProxyCanBeTried() throws IOException {
        useProxy("http", proxy.port());

        assertThat(web.tryConnection(URI.create("http://localhost:" + Ports.free())))
                .contains("but did not try http://localhost:");
    }

    /** A request without a body commits before it connects, so it shows best that nothing is left in doubt. */
    private void assertBothFail(WebClient client, URI url, String message) {
        assertThatIOException().isThrownBy(() -> client.tryConnection(url)).withMessageStartingWith(message);
        assertThatIOException()
                .isThrownBy(() -> client.commit(Request.of("POST", url), guard))
                .withMessageStartingWith(message)
                .withMessageNotContaining("token123");
        assertThat(guard.isInDoubt()).isFalse();
        assertThat(received).isEmpty();
    }

    private void useProxy(String scheme, int port) {
        setProperty(scheme + ".proxyHost", "127.0.0.1");
        setProperty(scheme + ".proxyPort", Integer.toString(port));
        // Otherwise Java reaches this machine itself directly.
        setProperty("http.nonProxyHosts", "");
    }

    private void setProperty(String name, String value) {
        String usual = System.setProperty(name, value);
        if (!usualProperties.containsKey(name)) {
            usualProperties.put(name, usual);
        }
    }

    private String origin() {
        return "https://localhost:" + server.getAddress().getPort();
    }

    private URI url() {
        return URI.create(origin() + "/token123");
    }

    private String through(int proxyPort) {
        return origin() + " through the proxy 127.0.0.1:" + proxyPort;
    }

    private static Request report(URI url) {
        return Request.of("POST", url, Body.of("text/plain", "total".getBytes(UTF_8)));
    }

    private static WebClient trusting(Path caFile) {
        return new WebClient(
                Settings.empty().with(Authorities.CA_FILE, caFile), Duration.ofSeconds(10), Clock.systemUTC());
    }
}
