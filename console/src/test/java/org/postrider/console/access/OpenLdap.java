package org.postrider.console.access;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldif.LDIFException;
import com.unboundid.ldif.LDIFReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.postrider.testing.Ports;
import org.postrider.testing.Programs;
import org.postrider.testing.ServerProcess;

/** A real slapd on loopback. Only those who have signed in can read it, as is usual. */
final class OpenLdap implements AutoCloseable {
    static final String BASE = "dc=example,dc=com";
    static final String PEOPLE = "ou=people," + BASE;
    static final String GROUPS = "ou=groups," + BASE;
    static final String MANAGER = "cn=manager," + BASE;
    static final String MANAGERS_PASSWORD = "the-managers-secret";

    final int port = Ports.free();
    final int tlsPort =
            IntStream.generate(Ports::free).filter(it -> it != port).findFirst().orElseThrow();
    private final ServerProcess server;
    private final LDAPConnection manager;

    OpenLdap(Path folder, Path certificate, Path key) throws IOException, LDAPException {
        Path slapd = Path.of(Programs.find("slapd"));
        // Installed or only unpacked, it is in usr/sbin.
        Path root = slapd.toRealPath().getParent().getParent().getParent();
        Path config = Files.writeString(folder.resolve("slapd.conf"), """
                include %1$s/core.schema
                include %1$s/cosine.schema
                include %1$s/inetorgperson.schema
                include %1$s/nis.schema
                modulepath %2$s
                moduleload back_mdb
                TLSCertificateFile %3$s
                TLSCertificateKeyFile %4$s
                # A name without a password then passes for an anonymous bind, as it does in Active Directory.
                allow bind_anon_dn
                database mdb
                directory %5$s
                dbnosync
                suffix "%6$s"
                rootdn "%7$s"
                rootpw %8$s
                access to * by users read by anonymous auth
                """.formatted(
                        root.resolve("etc/ldap/schema"),
                        root.resolve("usr/lib/ldap"),
                        certificate,
                        key,
                        folder,
                        BASE,
                        MANAGER,
                        MANAGERS_PASSWORD));
        // It binds all its addresses before it listens on any. With -d it stays in the foreground.
        server = new ServerProcess(
                new ProcessBuilder(
                        slapd.toString(),
                        "-d",
                        "none",
                        "-f",
                        config.toString(),
                        "-h",
                        "ldap://127.0.0.1:" + port + " ldaps://127.0.0.1:" + tlsPort),
                tlsPort,
                folder.resolve("slapd.log"));
        manager = new LDAPConnection("127.0.0.1", port, MANAGER, MANAGERS_PASSWORD);
        add(BASE, "objectClass: domain");
        add(PEOPLE, "objectClass: organizationalUnit");
        add(GROUPS, "objectClass: organizationalUnit");
    }

    static String dn(String person) {
        return "uid=" + person + "," + PEOPLE;
    }

    static String passwordOf(String person) {
        return person + " im Büro";
    }

    void addPerson(String name) throws LDAPException {
        add(
                dn(name),
                "objectClass: inetOrgPerson",
                "cn: " + name,
                "sn: " + name,
                "mail: " + name + "@example.com",
                "userPassword: " + passwordOf(name));
    }

    void addGroup(String name, String member) throws LDAPException {
        add("cn=" + name + "," + GROUPS, "objectClass: groupOfNames", "member: " + MANAGER, "member: " + dn(member));
    }

    void add(String dn, String... attributes) throws LDAPException {
        change(dn, "add", attributes);
    }

    /** Makes one change, written as LDIF. */
    void change(String dn, String type, String... lines) throws LDAPException {
        try {
            LDIFReader.decodeChangeRecord(Stream.concat(Stream.of("dn: " + dn, "changetype: " + type), Stream.of(lines))
                            .toArray(String[]::new))
                    .processChange(manager);
        } catch (LDIFException e) {
            throw new IllegalArgumentException(e);
        }
    }

    @Override
    public void close() {
        manager.close();
        server.close();
    }
}
