package org.postrider.delivery.http;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.NoRouteToHostException;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.net.http.HttpConnectTimeoutException;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLSocketFactory;

/** The way to a server, direct or through a proxy, and the words for what goes wrong on it. */
record Route(String origin, Proxy proxy) {
    /** Java's two HTTP clients give a proxy's status only in these words. */
    private static final Pattern REFUSED_TUNNEL =
            Pattern.compile("(?:Tunnel failed, got:|Unable to tunnel through proxy).*? (\\d{3})\\b");

    /** Chooses as {@link java.net.http.HttpClient} does, which takes Java's first proxy unless it is for SOCKS. */
    static Route to(URI url) {
        Proxy first = ProxySelector.getDefault().select(url).get(0);
        return new Route(Urls.origin(url), first.type() == Proxy.Type.HTTP ? first : Proxy.NO_PROXY);
    }

    /** Tells whether a failure proves that the server has got no request. */
    static boolean isBeforeRequest(IOException e) {
        return isNoConnection(e)
                || e instanceof SSLHandshakeException
                || tunnelStatus(e).isPresent();
    }

    /** Connects, checks the certificate and hangs up. Returns what that has proved. */
    String tryWithoutRequest(SSLSocketFactory trust, Duration timeout) throws IOException {
        // Unlike HttpClient, this class can stop after the handshake.
        var connection = (HttpURLConnection) URI.create(origin).toURL().openConnection(proxy);
        int millis = (int) Math.min(timeout.toMillis(), Integer.MAX_VALUE);
        connection.setConnectTimeout(millis);
        connection.setReadTimeout(millis);
        if (connection instanceof HttpsURLConnection secure) {
            secure.setSSLSocketFactory(trust);
        }
        try {
            connection.connect();
        } catch (IOException e) {
            throw failure(e);
        } finally {
            connection.disconnect();
        }
        if (connection instanceof HttpsURLConnection) {
            return "connected to " + this + ", and its certificate is trusted";
        }
        return isProxied()
                ? "connected to " + proxyName() + ", but did not try " + origin + " behind it"
                : "connected to " + origin + ", which does not encrypt";
    }

    /** A proxy's wish for a login comes as a reply, which must not pass for the server's. */
    boolean isProxysRefusal(int status) {
        return status == HttpURLConnection.HTTP_PROXY_AUTH && isProxied();
    }

    IOException failure(IOException cause) {
        return new IOException(this + ": " + explain(cause), cause);
    }

    IOException refusalByProxy(int status) {
        return new IOException(this + ": " + explainProxy(status));
    }

    @Override
    public String toString() {
        return isProxied() ? origin + " through " + proxyName() : origin;
    }

    private boolean isProxied() {
        return proxy.type() == Proxy.Type.HTTP;
    }

    private String proxyName() {
        var address = (InetSocketAddress) proxy.address();
        return "the proxy " + address.getHostString() + ":" + address.getPort();
    }

    private String explain(IOException e) {
        if (Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                .anyMatch(CertificateException.class::isInstance)) {
            return "its certificate is not trusted (" + e.getMessage() + "); check the address, or name its issuer"
                    + (isProxied() ? " with caFile, or the proxy's if that decrypts TLS" : " with caFile");
        }
        if (isNoConnection(e) || e instanceof SocketTimeoutException) {
            return isProxied()
                    ? "no connection; check the proxy's host and port in JAVA_OPTS, and that the server is up"
                    : "no connection; check the address, and if this machine needs a proxy, name it in JAVA_OPTS";
        }
        return tunnelStatus(e).map(Route::explainProxy).orElse(requireNonNullElse(e.getMessage(), e.toString()));
    }

    private static String explainProxy(int status) {
        return "the proxy answered " + status
                + (status == HttpURLConnection.HTTP_PROXY_AUTH
                        ? "; Postrider cannot log in to a proxy, so have it let this machine through without a login"
                        : "; have it allow this host, or add the host to -Dhttp.nonProxyHosts in JAVA_OPTS");
    }

    private static boolean isNoConnection(IOException e) {
        return e instanceof ConnectException
                || e instanceof HttpConnectTimeoutException
                || e instanceof UnknownHostException
                || e instanceof NoRouteToHostException;
    }

    private static Optional<Integer> tunnelStatus(IOException e) {
        Matcher refused = REFUSED_TUNNEL.matcher(String.valueOf(e.getMessage()));
        return refused.lookingAt() ? Optional.of(Integer.valueOf(refused.group(1))) : Optional.empty();
    }
}
