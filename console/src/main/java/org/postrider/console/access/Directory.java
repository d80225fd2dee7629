package org.postrider.console.access;

import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPConnectionOptions;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.SearchResultEntry;
import com.unboundid.ldap.sdk.SearchScope;
import com.unboundid.ldap.sdk.extensions.StartTLSExtendedRequest;
import com.unboundid.util.ssl.HostNameSSLSocketVerifier;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.net.ssl.SSLSocketFactory;
import org.postrider.config.LdapSettings;
import org.postrider.delivery.api.Authorities;
import org.postrider.model.definition.User;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Secret;
import org.postrider.model.text.Words;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks an LDAP server about people. Each question has a connection of its own, so a restart of the server costs nothing. */
public final class Directory {
    private static final Logger LOG = LoggerFactory.getLogger(Directory.class);
    private static final int TIMEOUT_MILLIS = 5_000;
    private static final String ACCOUNT_FLAGS = "userAccountControl";
    private static final int ACCOUNT_DISABLED = 2;

    /** This attribute counts tenths of a microsecond from the start of 1601, and 0 means never. */
    private static final String ACCOUNT_EXPIRES = "accountExpires";

    private static final Instant START_OF_1601 = Instant.parse("1601-01-01T00:00:00Z");

    /** Some servers use these codes for an account that is locked, inactive or without a password. */
    private static final Set<ResultCode> ACCOUNT_REFUSED = Set.of(
            ResultCode.CONSTRAINT_VIOLATION, ResultCode.UNWILLING_TO_PERFORM, ResultCode.INAPPROPRIATE_AUTHENTICATION);

    /** This is active Directory's rule for membership through nested groups. */
    private static final String IN_CHAIN = "1.2.840.113556.1.4.1941";

    private final Supplier<LdapSettings> current;
    private final LdapSettings settings;
    private final Clock clock;
    private final Filter people;

    /** The settings are read again for each login, since the service account's password may have changed. */
    public Directory(Supplier<LdapSettings> current, Clock clock) {
        this.current = current;
        settings = current.get();
        this.clock = clock;
        try {
            people = Filter.create(settings.filter());
        } catch (LDAPException e) {
            throw new InvalidValueException(
                    "console.ldap.filter is not an LDAP filter; write it like (objectClass=person)", e);
        }
    }

    /** Returns the person under the directory's own spelling of their name, or empty if the password is not theirs. */
    Optional<User> signIn(String typed, Secret password) throws IOException {
        // A bind with an empty password is an anonymous one, and succeeds.
        if (password.reveal().isEmpty()) {
            return Optional.empty();
        }
        return ask(ldap -> {
            Optional<SearchResultEntry> entry = find(ldap, typed);
            if (entry.isEmpty()) {
                return Optional.empty();
            }
            User user = user(ldap, entry.get(), typed);
            try {
                ldap.bind(entry.get().getDN(), password.reveal());
                return Optional.of(user);
            } catch (LDAPException e) {
                // Taken for an outage, such an answer would show that the name exists, and escape the limit on
                // attempts.
                if (ACCOUNT_REFUSED.contains(e.getResultCode())) {
                    LOG.warn("The directory turns {} down: {}", user.name(), e.getMessage());
                } else if (!e.getResultCode().equals(ResultCode.INVALID_CREDENTIALS)) {
                    throw e;
                }
                return Optional.empty();
            }
        });
    }

    /** Returns the users as the directory has them now. Whoever has gone is disabled. */
    List<User> refreshed(List<User> users) throws IOException {
        return ask(ldap -> {
            List<User> now = new ArrayList<>();
            for (User user : users) {
                Optional<SearchResultEntry> entry = find(ldap, user.name());
                now.add(
                        entry.isPresent()
                                ? user(ldap, entry.get(), user.name()).named(user.name())
                                : new User(user.name(), user.email(), user.groups(), true));
            }
            return now;
        });
    }

    /** Tries the directory for {@code doctor}. */
    public String probe() throws IOException {
        return ask(ldap -> {
            for (String base : List.of(settings.base(), settings.groupBase())) {
                if (ldap.getEntry(base) == null) {
                    throw new LDAPException(
                            ResultCode.NO_SUCH_OBJECT,
                            Words.quote(base) + " is not there, or console.ldap.user may not see it");
                }
            }
            return settings + " answers, and has " + settings.base();
        });
    }

    private Optional<SearchResultEntry> find(LDAPConnection ldap, String typed) throws LDAPException {
        Filter named = settings.activeDirectory()
                ? Filter.createORFilter(
                        Filter.createEqualityFilter(settings.nameAttribute(), typed.replaceFirst("^.*\\\\", "")),
                        Filter.createEqualityFilter("userPrincipalName", typed))
                : Filter.createEqualityFilter(settings.nameAttribute(), typed);
        List<SearchResultEntry> found = ldap.search(
                        settings.base(),
                        SearchScope.SUB,
                        Filter.createANDFilter(people, named),
                        settings.nameAttribute(),
                        "mail",
                        ACCOUNT_FLAGS,
                        ACCOUNT_EXPIRES)
                .getSearchEntries();
        return found.size() == 1 && found.get(0).hasAttribute(settings.nameAttribute())
                ? Optional.of(found.get(0))
                : Optional.empty();
    }

    /** Groups are searched rather than read from memberOf, so that only those under groupBase count. */
    private User user(LDAPConnection ldap, SearchResultEntry entry, String typed) throws LDAPException {
        List<String> names = List.of(entry.getAttributeValues(settings.nameAttribute()));
        String name = names.stream().filter(typed::equalsIgnoreCase).findFirst().orElse(names.get(0));
        Filter holding = settings.activeDirectory()
                ? Filter.createExtensibleMatchFilter("member", IN_CHAIN, false, entry.getDN())
                : Filter.createORFilter(
                        Filter.createEqualityFilter("member", entry.getDN()),
                        Filter.createEqualityFilter("uniqueMember", entry.getDN()),
                        Filter.createEqualityFilter("memberUid", name));
        List<String> groups =
                ldap.search(settings.groupBase(), SearchScope.SUB, holding, "cn").getSearchEntries().stream()
                        .flatMap(group -> Stream.ofNullable(group.getAttributeValue("cn")))
                        .filter(group -> group.lines().count() == 1)
                        .distinct()
                        .sorted()
                        .toList();
        String mail = entry.getAttributeValue("mail");
        return new User(name, mail != null && Words.isAddress(mail) ? mail.strip() : null, groups, isClosed(entry));
    }

    /** In Active Directory, a leaver's account is disabled or left to expire long before it is deleted. */
    private boolean isClosed(SearchResultEntry entry) {
        int flags = Objects.requireNonNullElse(entry.getAttributeValueAsInteger(ACCOUNT_FLAGS), 0);
        long expires = Objects.requireNonNullElse(entry.getAttributeValueAsLong(ACCOUNT_EXPIRES), 0L);
        return (flags & ACCOUNT_DISABLED) != 0
                || (expires > 0
                        && START_OF_1601.plusSeconds(expires / 10_000_000).isBefore(clock.instant()));
    }

    private interface Question<T> {
        T ask(LDAPConnection ldap) throws LDAPException;
    }

    private <T> T ask(Question<T> question) throws IOException {
        var options = new LDAPConnectionOptions();
        options.setConnectTimeoutMillis(TIMEOUT_MILLIS);
        options.setResponseTimeoutMillis(TIMEOUT_MILLIS);
        options.setUseSynchronousMode(true);
        options.setSSLSocketVerifier(new HostNameSSLSocketVerifier(true));
        try (var ldap = new LDAPConnection(
                settings.security() == LdapSettings.Security.TLS ? tls() : null,
                options,
                settings.host(),
                settings.port())) {
            if (settings.security() == LdapSettings.Security.STARTTLS) {
                ldap.processExtendedOperation(new StartTLSExtendedRequest(tls()));
            }
            LdapSettings login = current.get();
            if (login.password() != null) {
                ldap.bind(login.user(), login.password().reveal());
            }
            return question.ask(ldap);
        } catch (LDAPException | IOException e) {
            throw new IOException(settings + " cannot be used: " + why(e), e);
        }
    }

    private static String why(Exception e) {
        Throwable cause = Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                .reduce(e, (outer, inner) -> inner);
        boolean login = e instanceof LDAPException ldap && ldap.getResultCode().equals(ResultCode.INVALID_CREDENTIALS);
        return Words.cut(String.valueOf((e instanceof LDAPException ? cause : e).getMessage()), 300)
                + (login
                        ? "; check console.ldap.user and its password"
                        : "; check console.ldap's url, security, caFile, user and base");
    }

    /** The library's PEMFileTrustManager is avoided, because it takes an issuer's name for its signature. */
    private SSLSocketFactory tls() throws IOException {
        return Authorities.trusting(Optional.ofNullable(settings.caFile())).getSocketFactory();
    }
}
