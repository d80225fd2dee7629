package org.postrider.console.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Base64;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.ConsoleSessions;
import org.postrider.admin.Credentials;
import org.postrider.admin.Inspector;
import org.postrider.admin.PasswordHash;
import org.postrider.config.ConsoleSettings;
import org.postrider.config.Role;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.User;
import org.postrider.model.text.Secret;
import org.postrider.model.text.Words;
import org.postrider.schema.Store;
import org.postrider.schema.value.ApiToken;
import org.postrider.schema.value.MadeIn;
import org.postrider.schema.value.SignIn;
import org.postrider.schema.value.StoredCatalog;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks passwords, sessions and tokens. A user's role and standing are looked up anew for each request. */
public final class Authenticator {
    private static final Logger LOG = LoggerFactory.getLogger(Authenticator.class);
    private static final Duration FAILURES_COUNT_FOR = Duration.ofMinutes(15);
    private static final String FAILURES = "failed attempts to sign in";

    /**
     * This bounds memory, since each hash takes 19 MB. It also bounds by how many attempts a burst can outrun the rate
     * limits.
     */
    private final Semaphore checking = new Semaphore(4, true);

    private final Inspector inspector;
    private final Credentials credentials;
    private final ConsoleSessions sessions;
    private final ConsoleSettings settings;
    private final @Nullable DirectoryUsers directory;

    // A stranger can lock a user out from their own address at once, but from everywhere only with many addresses.
    private final RateLimiter byNameAndAddress;
    private final RateLimiter byName;
    private final RateLimiter byAddress;

    public Authenticator(Store store, ConsoleSettings settings, @Nullable DirectoryUsers directory) {
        inspector = new Inspector(store);
        credentials = new Credentials(store);
        sessions = new ConsoleSessions(store);
        this.settings = settings;
        this.directory = directory;
        byNameAndAddress = new RateLimiter(FAILURES, 5, FAILURES_COUNT_FOR, store.clock());
        byName = new RateLimiter(FAILURES, 25, FAILURES_COUNT_FOR, store.clock());
        byAddress = new RateLimiter(FAILURES, 50, FAILURES_COUNT_FOR, store.clock());
    }

    /** Returns empty if the user is disabled, or has no role. */
    public static Optional<Role> roleOf(
            User user, Collection<String> directoryGroups, boolean inFiles, ConsoleSettings settings) {
        List<String> groups =
                Stream.concat(user.groups().stream(), directoryGroups.stream()).toList();
        Stream<Role> given = settings.roles().entrySet().stream()
                .filter(it -> it.getValue().include(user.name(), groups))
                .map(Map.Entry::getKey);
        Stream<Role> usual =
                inFiles && !settings.roles().containsKey(Role.SUBSCRIBER) ? Stream.of(Role.SUBSCRIBER) : Stream.empty();
        return Stream.concat(given, usual).max(Comparator.naturalOrder()).filter(role -> !user.disabled());
    }

    /**
     * Checks a password, within the limits on attempts.
     *
     * @throws Refusal unless it is right, and its user may come in
     */
    public SignIn checkPassword(Context http, String typed, Secret password) {
        String address = ClientAddresses.ofClient(http, settings.trustedProxies());
        String name = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .replaceAll("^.*\\\\|\\s", "")
                .toLowerCase(Locale.ROOT);
        Map<RateLimiter, String> limits =
                Map.of(byNameAndAddress, address + " " + name, byName, name, byAddress, address);
        limits.forEach(RateLimiter::check);
        checking.acquireUninterruptibly();
        try {
            limits.forEach(RateLimiter::check);
            Optional<SignIn> session = password.reveal().length() > 4 * Credentials.LONGEST_PASSWORD
                            || typed.length() > 2 * Key.LONGEST_NAME
                    ? Optional.empty()
                    : verify(typed.strip(), password);
            if (session.isEmpty()) {
                limits.forEach(RateLimiter::count);
                // What was typed as a name is often a password, so only a user's name is logged.
                LOG.warn(
                        "A sign-in from {} failed, for {}",
                        address,
                        inspector.catalog().findUser(typed).map(User::name).orElse("an unknown name"));
                throw new Refusal(HttpStatus.UNAUTHORIZED, "the name or the password is wrong");
            }
            byNameAndAddress.forget(address + " " + name);
            return session.get();
        } finally {
            checking.release();
        }
    }

    /** Returns the key of a new session. */
    public Secret signIn(Context http, String typed, Secret password) {
        SignIn session = checkPassword(http, typed, password);
        Caller caller = caller(session, "console", null);
        String address = ClientAddresses.ofClient(http, settings.trustedProxies());
        return sessions.open(
                session,
                settings.sessionLifetime(),
                caller.who(),
                "from " + address + ", as " + Words.label(caller.role()));
    }

    public void signOut(Secret key, Caller caller) {
        sessions.close(key, caller.who());
    }

    public Caller bySession(Secret key) {
        return caller(
                sessions.find(key).orElseThrow(() -> new Refusal(HttpStatus.UNAUTHORIZED, "sign in first")),
                "console",
                null);
    }

    /** Identifies the caller by a bearer token, or by Basic with a password or a token. */
    public Caller byHeader(Context http, String via) {
        String[] header = Objects.requireNonNullElse(http.header("Authorization"), "")
                .strip()
                .split(" +", 2);
        if (header.length == 2 && header[0].equalsIgnoreCase("Bearer")) {
            return byToken(header[1], via);
        }
        String[] login = header.length == 2 && header[0].equalsIgnoreCase("Basic")
                ? decoded(header[1]).split(":", 2)
                : new String[0];
        if (login.length < 2) {
            throw new Refusal(
                    HttpStatus.UNAUTHORIZED,
                    "send a token as Authorization: Bearer, or a name and a password as Basic");
        }
        return login[1].startsWith(Credentials.TOKEN_PREFIX)
                ? byToken(login[1], via)
                : caller(checkPassword(http, login[0], new Secret(login[1])), via, null);
    }

    /** Returns the user's own spelling of a name, if there is a user whose name differs in letter case at most. */
    static String spelling(Catalog catalog, String typed) {
        return catalog.contains(new Key(Kind.USER, typed))
                ? typed
                : catalog.names(Kind.USER).stream()
                        .filter(typed::equalsIgnoreCase)
                        .findFirst()
                        .orElse(typed);
    }

    private Caller byToken(String key, String via) {
        ApiToken token = credentials
                .useToken(new Secret(key))
                .orElseThrow(() -> new Refusal(HttpStatus.UNAUTHORIZED, "this token is unknown, revoked or expired"));
        return caller(new SignIn(token.user(), List.of()), via, token);
    }

    private Caller caller(SignIn session, String via, @Nullable ApiToken token) {
        StoredCatalog catalog = inspector.catalog();
        return catalog.findUser(session.user())
                .flatMap(user -> {
                    boolean inFiles = catalog.isMadeIn(MadeIn.FILES, user.key());
                    // The definition of a user from the directory is kept up to date, unlike a session.
                    return roleOf(user, inFiles ? session.directoryGroups() : List.of(), inFiles, settings)
                            .map(role -> new Caller(user, role, via, token));
                })
                .orElseThrow(() -> new Refusal(
                        HttpStatus.UNAUTHORIZED,
                        "user " + Words.quote(session.user()) + " is disabled, or has no role here; ask an admin"));
    }

    /** Somebody with a local password never goes to the directory, where the same name may be another person's. */
    private Optional<SignIn> verify(String typed, Secret password) {
        String name = spelling(inspector.catalog(), typed);
        Optional<String> hash = credentials.passwordHash(name);
        if (PasswordHash.matches(password, hash.orElse(PasswordHash.OF_NOBODY))) {
            return Optional.of(new SignIn(name, List.of()));
        }
        return hash.isPresent() || directory == null ? Optional.empty() : verifyIn(directory, typed, password);
    }

    private Optional<SignIn> verifyIn(DirectoryUsers users, String typed, Secret password) {
        try {
            Optional<User> person = users.signIn(typed, password)
                    .filter(it -> credentials.passwordHash(it.name()).isEmpty());
            Catalog catalog = inspector.catalog();
            // Somebody without a role is not made a user, but one who has lost theirs must be known to have.
            person.filter(it -> catalog.contains(it.key())
                            || roleOf(it, List.of(), false, settings).isPresent())
                    .ifPresent(it -> users.save(List.of(it)));
            return person.map(it -> new SignIn(it.name(), it.groups()));
        } catch (IOException e) {
            LOG.warn("A sign-in failed, because {}", e.getMessage());
            throw new Refusal(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "the directory cannot check passwords just now; Postrider's log says why");
        }
    }

    /** Windows clients send ISO 8859-1, and most others UTF-8. */
    private static String decoded(String base64) {
        try {
            byte[] bytes = Base64.getDecoder().decode(base64);
            String text = new String(bytes, UTF_8);
            return text.contains("\uFFFD") ? new String(bytes, StandardCharsets.ISO_8859_1) : text;
        } catch (IllegalArgumentException e) {
            throw new Refusal(HttpStatus.UNAUTHORIZED, "Basic takes NAME:PASSWORD in Base64");
        }
    }
}
