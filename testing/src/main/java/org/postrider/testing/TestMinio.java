package org.postrider.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.auth.aws.signer.AwsV4HttpSigner;
import software.amazon.awssdk.identity.spi.AwsCredentialsIdentity;
import software.amazon.awssdk.identity.spi.AwsSessionCredentialsIdentity;

/** A real MinIO on loopback, without its console and its check for updates. */
public final class TestMinio implements AutoCloseable {
    public static final String ACCESS_KEY = "postrider-test";
    public static final String SECRET_KEY = "test-secret-key";
    public static final String REGION = "eu-west-2";
    public static final String KMS_KEY = "reports-key";

    /** MinIO takes a request whose Host is a name below this one as a request to that bucket. */
    public static final String DOMAIN = "s3.localhost";

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);

    private final int port = Ports.free();
    private final String endpoint;
    private final HttpClient client;
    private final ServerProcess server;

    /** Returns once it serves requests. It keeps everything in the folder. */
    public TestMinio(Path folder) throws IOException {
        this(folder, "http://127.0.0.1", HttpClient.newBuilder());
    }

    /** Returns one that speaks only HTTPS, which a {@link TestBucket} cannot use. */
    public static TestMinio withTls(Path folder, TestCertificate certificate)
            throws IOException, GeneralSecurityException {
        Path certs = Files.createDirectories(folder.resolve("certs"));
        Files.copy(certificate.certificate(), certs.resolve("public.crt"));
        Files.copy(certificate.key(), certs.resolve("private.key"));
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(KeyStore.getInstance(certificate.keyStore().toFile(), TestCertificate.PASSWORD.toCharArray()));
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return new TestMinio(
                folder, "https://localhost", HttpClient.newBuilder().sslContext(context));
    }

    private TestMinio(Path folder, String schemeAndHost, HttpClient.Builder clients) throws IOException {
        endpoint = schemeAndHost + ":" + port;
        client = clients.version(HttpClient.Version.HTTP_1_1).build();
        var command = new ProcessBuilder(
                program(),
                "server",
                "--quiet",
                "--address=127.0.0.1:" + port,
                "--certs-dir=" + folder.resolve("certs"),
                Files.createDirectories(folder.resolve("data")).toString());
        command.environment().clear();
        command.environment()
                .putAll(Map.of(
                        "HOME",
                        folder.toString(),
                        "MINIO_UPDATE",
                        "off",
                        "MINIO_BROWSER",
                        "off",
                        "MINIO_ROOT_USER",
                        ACCESS_KEY,
                        "MINIO_ROOT_PASSWORD",
                        SECRET_KEY,
                        "MINIO_SITE_REGION",
                        REGION,
                        "MINIO_DOMAIN",
                        DOMAIN,
                        "MINIO_KMS_SECRET_KEY",
                        KMS_KEY + ":" + Base64.getEncoder().encodeToString(new byte[32])));
        server = new ServerProcess(command, port, folder.resolve("minio.log"));
        boolean ready = false;
        try {
            awaitReadiness();
            ready = true;
        } finally {
            if (!ready) {
                close();
            }
        }
    }

    public String endpoint() {
        return endpoint;
    }

    public int port() {
        return port;
    }

    /** Makes a request as the administrator, which must succeed. The path and its query are already encoded. */
    public HttpResponse<byte[]> request(String method, String path, String body) throws IOException {
        return successful(send("s3", method, path, body));
    }

    /** Reads a text as the administrator, or returns empty if there is nothing at the path. */
    Optional<String> find(String path) throws IOException {
        HttpResponse<byte[]> answer = send("s3", "GET", path, "");
        return answer.statusCode() == 404
                ? Optional.empty()
                : Optional.of(new String(successful(answer).body(), UTF_8));
    }

    /** Returns temporary credentials that may do only what an IAM policy allows. */
    public AwsSessionCredentialsIdentity session(String policy) throws IOException {
        String form = "Action=AssumeRole&Version=2011-06-15&Policy=" + URLEncoder.encode(policy, UTF_8);
        String answer = new String(successful(send("sts", "POST", "/", form)).body(), UTF_8);
        return AwsSessionCredentialsIdentity.create(
                elements(answer, "AccessKeyId").get(0),
                elements(answer, "SecretAccessKey").get(0),
                elements(answer, "SessionToken").get(0));
    }

    @Override
    public void close() {
        server.close();
    }

    /** Returns what each element of that name holds, as it is written. */
    static List<String> elements(String xml, String name) {
        return Pattern.compile("(?s)<" + name + ">(.*?)</" + name + ">")
                .matcher(xml)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** MinIO listens before it has prepared its folder. */
    private void awaitReadiness() throws IOException {
        long giveUp = System.nanoTime() + LONGEST_WAIT.toNanos();
        while (send("s3", "GET", "/", "").statusCode() != 200 && System.nanoTime() - giveUp < 0) {
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
        request("GET", "/", "");
    }

    private HttpResponse<byte[]> send(String service, String method, String path, String body) throws IOException {
        URI uri = URI.create(endpoint + path);
        SdkHttpRequest signed = AwsV4HttpSigner.create()
                .sign(it -> it.identity(AwsCredentialsIdentity.create(ACCESS_KEY, SECRET_KEY))
                        .request(SdkHttpRequest.builder()
                                .method(SdkHttpMethod.fromValue(method))
                                .uri(uri)
                                .build())
                        .payload(ContentStreamProvider.fromUtf8String(body))
                        .putProperty(AwsV4HttpSigner.SERVICE_SIGNING_NAME, service)
                        .putProperty(AwsV4HttpSigner.REGION_NAME, REGION)
                        .putProperty(AwsV4HttpSigner.DOUBLE_URL_ENCODE, false))
                .request();
        HttpRequest.Builder request = HttpRequest.newBuilder(uri)
                .timeout(LONGEST_WAIT)
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        for (String header : List.of("Authorization", "X-Amz-Date", "x-amz-content-sha256")) {
            request.header(header, signed.firstMatchingHeader(header).orElseThrow());
        }
        if (service.equals("sts")) {
            request.header("Content-Type", "application/x-www-form-urlencoded");
        }
        try {
            return client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private static HttpResponse<byte[]> successful(HttpResponse<byte[]> answer) throws IOException {
        if (answer.statusCode() / 100 != 2) {
            throw new IOException(answer + ": " + new String(answer.body(), UTF_8));
        }
        return answer;
    }

    private static String program() {
        String caches = requireNonNullElse(System.getenv("XDG_CACHE_HOME"), System.getenv("HOME") + "/.cache");
        Path cached = Path.of(caches, "postrider/minio/bin/minio");
        return Files.isExecutable(cached) ? cached.toString() : Programs.find("minio");
    }
}
