package org.postrider.delivery.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.Edition;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.ReportFile;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.http.Body;
import org.postrider.delivery.http.Reply;
import org.postrider.delivery.http.Request;
import org.postrider.delivery.http.Urls;
import org.postrider.delivery.http.WebClient;

/** Posts to one URL. A reply's body is never read: it may be endless, or repeat a secret. */
final class WebhookChannel implements Channel {
    private final Settings settings;
    private final Clock clock;
    private final URI url;
    private final String origin;
    private final WebClient web;

    WebhookChannel(Settings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
        url = URI.create(settings.get(WebhookPlugin.ADDRESS));
        origin = Urls.origin(url);
        web = new WebClient(settings, settings.get(WebhookPlugin.TIMEOUT), clock);
    }

    @Override
    public Destination destination(Settings delivery, List<ReportFile> files) {
        return new Destination(origin, List.of());
    }

    @Override
    public Outcome deliver(Notification notification) throws IOException {
        List<Post> posts = Post.of(notification, url);
        for (int index = 0; index < posts.size(); index++) {
            Post post = posts.get(index);
            if (notification.userData().containsKey(post.key())) {
                continue;
            }
            Reply reply = web.commit(request(post), notification.guard());
            int status = reply.status();
            if (!reply.isSuccess()) {
                return reply.refusal(origin + " answered " + status
                        + (status / 100 == 3 ? "; redirects are not followed, so correct the url" : ""));
            }
            notification.userData().put(post.key(), Integer.toString(status));
            new Edition(notification, index).note();
        }
        Set<String> statuses = new TreeSet<>();
        posts.forEach(
                post -> statuses.add(requireNonNull(notification.userData().get(post.key()))));
        return new Outcome.Delivered(origin + " answered " + String.join(", ", statuses)
                + (statuses.contains("202") ? ": it has accepted the request, and may yet fail to act on it" : ""));
    }

    @Override
    public Optional<String> probe() throws IOException {
        return Optional.of(web.tryConnection(url)
                + "; no request was made, so only a delivery can show that the receiver takes one");
    }

    private Request request(Post post) throws IOException {
        Map<String, String> headers = new HashMap<>();
        headers.put("Idempotency-Key", post.key());
        settings.find(WebhookPlugin.AUTHORIZATION).ifPresent(header -> headers.put("Authorization", header));
        if (post.fileName() != null) {
            headers.put(
                    "Content-Disposition",
                    "attachment; filename*=UTF-8''"
                            + URLEncoder.encode(post.fileName(), UTF_8).replace("+", "%20"));
        }
        Optional<String> secret = settings.find(WebhookPlugin.SECRET);
        if (secret.isPresent()) {
            headers.put("Postrider-Signature", signature(secret.get(), post.body()));
        }
        return new Request("POST", url, headers, post.body(), false);
    }

    /** The time is signed too, so that the receiver can refuse a recorded request later on. */
    private String signature(String secret, Body body) throws IOException {
        long seconds = clock.instant().getEpochSecond();
        try (InputStream in = body.source().open()) {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), mac.getAlgorithm()));
            mac.update((seconds + ".").getBytes(UTF_8));
            for (byte[] bytes = in.readNBytes(1 << 16); bytes.length > 0; bytes = in.readNBytes(1 << 16)) {
                mac.update(bytes);
            }
            return "t=" + seconds + ",v1=" + HexFormat.of().formatHex(mac.doFinal());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java has HMAC-SHA256", e);
        }
    }
}
