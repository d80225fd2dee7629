package org.postrider.config;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.config.yaml.Fields;
import org.postrider.config.yaml.Node;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Secret;
import org.postrider.model.text.Times;
import org.postrider.model.text.Words;

/** The parts of {@code postrider.yaml} that are about HTTP: {@code console} and {@code metrics}. */
final class ConsoleSections {
    private static final Pattern LDAP_URL =
            Pattern.compile("(?i)ldap(s?)://(\\[[\\p{XDigit}:]+]|[\\w.-]+)(?::(\\d{1,5}))?/?");

    private final ConfigurationSections file;
    private final Set<String> channels;

    ConsoleSections(ConfigurationSections file, Set<String> channels) {
        this.file = file;
        this.channels = channels;
    }

    static MetricsSettings metrics(Node node) {
        Fields fields = node.fields();
        var agent = fields.optional("agent", it -> it.as(ListenAddress::parse));
        var processor = fields.optional("processor", it -> it.as(ListenAddress::parse));
        fields.end();
        return new MetricsSettings(agent.orElse(null), processor.orElse(null));
    }

    ConsoleSettings console(Node node) {
        Fields fields = node.fields();
        ConsoleSettings usual = ConsoleSettings.DEFAULTS;
        var settings = new ConsoleSettings(
                fields.optional("listen", it -> it.as(ListenAddress::parse)).orElse(null),
                fields.optional("url", it -> it.as(ConsoleSections::url)).orElse(null),
                fields.optional("tls", it -> file.whenNeeded(it, this::tls)).orElse(null),
                fields.optional("zone", it -> it.as(Times::zone)).orElse(null),
                fields.optional("trustedProxies", it -> it.list(item -> item.as(ConsoleSections::address)))
                        .orElse(List.of()),
                fields.optional("sessionLifetime", BoundedValues.atLeast("1m")).orElse(usual.sessionLifetime()),
                fields.optional("roles", ConsoleSections::roles).orElse(Map.of()),
                fields.optional("subscribers", this::subscribers).orElse(usual.subscribers()),
                fields.optional("ldap", it -> file.whenNeeded(it, this::ldap)).orElse(null));
        fields.end();
        return settings;
    }

    private static String url(String typed) {
        if (!typed.strip()
                .matches(
                        "https?://([A-Za-z\\d][A-Za-z\\d.-]*|\\[[\\p{XDigit}:]+])(:\\d{1,5})?(/[\\w~-][\\w.~-]*)*/?")) {
            throw new InvalidValueException(
                    "this is not the console's address; write it like https://reports.example.com or https://intranet.example.com/postrider");
        }
        return typed.strip().replaceFirst("/$", "");
    }

    private static String address(String typed) {
        if (!typed.strip().matches("\\d{1,3}(\\.\\d{1,3}){3}|[\\p{XDigit}:]*:[\\p{XDigit}:]*")) {
            throw new InvalidValueException(Words.quote(typed) + " is not one IP address, such as 127.0.0.1");
        }
        return typed.strip();
    }

    private ConsoleSettings.Tls tls(Node node) {
        Fields fields = node.fields();
        if (fields.has("keyStore")) {
            var keyStore = fields.required("keyStore", it -> it.as(file::path));
            var password = fields.required("password", it -> it.as(Secret::new));
            fields.end();
            return new ConsoleSettings.Tls.Pkcs12(keyStore.orElseThrow(), password.orElseThrow());
        }
        var certificate = fields.required("certificate", it -> it.as(file::path));
        var key = fields.required("key", it -> it.as(file::path));
        fields.end();
        return new ConsoleSettings.Tls.Pem(certificate.orElseThrow(), key.orElseThrow());
    }

    private static Map<Role, ConsoleSettings.Members> roles(Node node) {
        Fields fields = node.fields();
        Map<Role, ConsoleSettings.Members> roles = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            fields.optional(Words.label(role), ConsoleSections::members).ifPresent(it -> roles.put(role, it));
        }
        fields.end();
        return roles;
    }

    private static ConsoleSettings.Members members(Node node) {
        if (!node.isMapping()) {
            throw new InvalidValueException(
                    "say whether these are users or groups, as in " + node.name() + ": {users: [ana], groups: [dba]}");
        }
        Fields fields = node.fields();
        var users = fields.optional("users", it -> it.list(Node::text));
        var groups = fields.optional("groups", it -> it.list(Node::text));
        fields.end();
        return new ConsoleSettings.Members(users.orElse(List.of()), groups.orElse(List.of()));
    }

    private ConsoleSettings.Subscribers subscribers(Node node) {
        Fields fields = node.fields();
        ConsoleSettings.Subscribers usual = ConsoleSettings.Subscribers.DEFAULTS;
        var settings = new ConsoleSettings.Subscribers(
                fields.optional("channels", it -> it.list(item -> item.as(this::channel)))
                        .orElse(List.of()),
                fields.optional("mostSubscriptions", BoundedValues.between(0, 10_000))
                        .orElse(usual.mostSubscriptions()),
                fields.optional("shortestInterval", BoundedValues.atLeast("1s")).orElse(usual.shortestInterval()),
                fields.optional("anyRecipient", Node::flag).orElse(usual.anyRecipient()));
        fields.end();
        return settings;
    }

    private String channel(String name) {
        if (!channels.contains(name)) {
            throw new InvalidValueException(Words.unknown("channel", name, channels));
        }
        return name;
    }

    private LdapSettings ldap(Node node) {
        Fields fields = node.fields();
        var url = fields.required("url", it -> it.as(ConsoleSections::ldapUrl));
        var security = fields.optional(
                "security", it -> it.as(typed -> Words.parse(LdapSettings.Security.class, "security", typed)));
        var caFile = fields.optional("caFile", it -> it.as(file::path));
        var password =
                fields.has("user") ? fields.required("password", it -> it.as(Secret::new)) : Optional.<Secret>empty();
        var user = fields.optional("user", Node::text);
        var base = fields.required("base", Node::text);
        var groupBase = fields.optional("groupBase", Node::text);
        boolean activeDirectory = fields.optional("activeDirectory", Node::flag).orElse(false);
        var nameAttribute = fields.optional("nameAttribute", Node::text);
        var filter = fields.optional("filter", Node::text);
        fields.end();
        boolean ldaps = !url.orElseThrow().group(1).isEmpty();
        if (ldaps && security.filter(it -> it != LdapSettings.Security.TLS).isPresent()) {
            node.at("security").mistake("ldaps:// is always tls; leave security out, or write ldap://");
        }
        return new LdapSettings(
                url.get().group(2),
                url.get().group(3) != null ? Integer.parseInt(url.get().group(3)) : ldaps ? 636 : 389,
                security.orElse(ldaps ? LdapSettings.Security.TLS : LdapSettings.Security.STARTTLS),
                caFile.orElse(null),
                user.orElse(null),
                password.orElse(null),
                base.orElseThrow(),
                groupBase.orElse(base.get()),
                nameAttribute.orElse(activeDirectory ? "sAMAccountName" : "uid"),
                filter.orElse(activeDirectory ? "(objectCategory=person)" : "(objectClass=*)"),
                activeDirectory);
    }

    private static MatchResult ldapUrl(String typed) {
        Matcher url = LDAP_URL.matcher(typed.strip());
        if (!url.matches() || (url.group(3) != null && Integer.parseInt(url.group(3)) > 65_535)) {
            throw new InvalidValueException(
                    "this is not a directory's address; write it like ldaps://dc1.example.com, and put the rest under base");
        }
        return url.toMatchResult();
    }
}
