package org.postrider.delivery.mail;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.postrider.delivery.api.Authorities;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.http.Urls;

/** Channels of {@code type: mail}. */
public final class MailPlugin extends AbstractMailPlugin {
    static final Setting<String> HOST = Setting.text("host").required();
    static final Setting<Integer> PORT = Setting.integer("port");
    static final Setting<String> SECURITY = Setting.choice("security", "starttls", "tls", "none");
    static final Setting<String> USER = Setting.text("user");
    static final Setting<String> PASSWORD = Setting.secret("password");

    static final Setting<Duration> TIMEOUT = Setting.duration("timeout").orElse(Duration.ofSeconds(60));
    static final Setting<String> TOKEN_URL = Setting.text("tokenUrl");
    static final Setting<String> CLIENT_ID = Setting.text("clientId");
    static final Setting<String> CLIENT_SECRET = Setting.secret("clientSecret");
    static final Setting<String> SCOPE = Setting.text("scope").orElse("https://outlook.office365.com/.default");

    @Override
    public String type() {
        return "mail";
    }

    @Override
    protected List<Setting<?>> serverSettings() {
        return List.of(
                HOST,
                PORT,
                SECURITY,
                USER,
                PASSWORD,
                TIMEOUT,
                Authorities.CA_FILE,
                TOKEN_URL,
                CLIENT_ID,
                CLIENT_SECRET,
                SCOPE);
    }

    @Override
    protected List<Mistake> checkServer(Settings channel) {
        List<Mistake> mistakes = new ArrayList<>();
        if (!channel.get(HOST).matches("[^\\s/:@]+|[\\p{XDigit}:]*:[\\p{XDigit}]*:[\\p{XDigit}]*")) {
            mistakes.add(
                    new Mistake(HOST, "host takes a name alone, such as smtp.example.com; the port has its own key"));
        }
        if (channel.find(PORT).filter(port -> port < 1 || port > 65_535).isPresent()) {
            mistakes.add(new Mistake(PORT, "port must be from 1 to 65535"));
        }
        checkLogin(channel).ifPresent(mistakes::add);
        if (channel.get(TIMEOUT).isZero() || channel.get(TIMEOUT).toHours() > 24) {
            mistakes.add(new Mistake(TIMEOUT, "timeout must be more than 0s and at most 1d"));
        }
        return mistakes;
    }

    @Override
    public Channel open(Settings channel) {
        return new MailChannel(channel);
    }

    private static Optional<Mistake> checkLogin(Settings channel) {
        if (Stream.of(TOKEN_URL, CLIENT_ID, CLIENT_SECRET)
                .allMatch(key -> channel.find(key).isEmpty())) {
            return channel.find(USER).isPresent() == channel.find(PASSWORD).isPresent()
                    ? Optional.empty()
                    : Optional.of(new Mistake(USER, "a login takes both user and password"));
        }
        if (channel.find(PASSWORD).isPresent()
                || Stream.of(USER, TOKEN_URL, CLIENT_ID, CLIENT_SECRET)
                        .anyMatch(key -> channel.find(key).isEmpty())) {
            return Optional.of(new Mistake(
                    TOKEN_URL, "an OAuth login takes user, tokenUrl, clientId and clientSecret, and no password"));
        }
        return Urls.isFitForSecrets(channel.get(TOKEN_URL))
                ? Optional.empty()
                : Optional.of(new Mistake(TOKEN_URL, "tokenUrl must be a URL that starts with https://"));
    }
}
