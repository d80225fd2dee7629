package org.postrider.delivery.vfs;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.postrider.delivery.api.Authorities;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/** Says which of a file channel's keys go with which kind of root. */
final class RootChecks {
    private static final List<Setting<?>> LOGIN = List.of(FilePlugin.USER, FilePlugin.PASSWORD);
    private static final List<Setting<?>> SSH =
            List.of(FilePlugin.KEY_FILE, FilePlugin.KEY_PASSPHRASE, FilePlugin.KNOWN_HOSTS);
    private static final List<Setting<?>> TLS = List.of(FilePlugin.SECURITY, Authorities.CA_FILE);

    private RootChecks() {}

    static List<Mistake> of(Settings channel) {
        String root = channel.get(FilePlugin.ROOT);
        if (root.isBlank() || root.indexOf(0) >= 0) {
            return List.of(new Mistake(FilePlugin.ROOT, "root must name a folder, such as /srv/reports"));
        }
        if (!Address.isRemote(root)) {
            return unused(
                    channel, Stream.of(LOGIN, SSH, TLS).flatMap(List::stream).toList(), "a folder on this machine");
        }
        try {
            return remote(channel, Address.parse(root));
        } catch (IllegalArgumentException e) {
            return List.of(new Mistake(FilePlugin.ROOT, String.valueOf(e.getMessage())));
        }
    }

    private static List<Mistake> remote(Settings channel, Address address) {
        List<Mistake> mistakes = new ArrayList<>();
        Address.Protocol protocol = address.protocol();
        boolean isSftp = protocol == Address.Protocol.SFTP;
        if (!isSftp) {
            mistakes.addAll(unused(channel, SSH, protocol.name()));
        }
        if (protocol != Address.Protocol.FTPS) {
            mistakes.addAll(unused(channel, TLS, protocol.name()));
        }
        if (channel.find(FilePlugin.USER).or(address::user).isEmpty()) {
            mistakes.add(new Mistake(FilePlugin.ROOT, protocol + " needs a user"));
        }
        if (channel.find(FilePlugin.PASSWORD).isEmpty()
                && !(isSftp && channel.find(FilePlugin.KEY_FILE).isPresent())) {
            mistakes.add(
                    new Mistake(FilePlugin.ROOT, protocol + " needs a password" + (isSftp ? " or a keyFile" : "")));
        }
        if (channel.get(FilePlugin.TIMEOUT).toMillis() < 1
                || channel.get(FilePlugin.TIMEOUT).toHours() > 24) {
            mistakes.add(new Mistake(FilePlugin.TIMEOUT, "timeout must be more than 0s and at most 1d"));
        }
        return mistakes;
    }

    private static List<Mistake> unused(Settings channel, List<Setting<?>> keys, String where) {
        return keys.stream()
                .filter(key -> channel.find(key).isPresent())
                .map(key -> new Mistake(key, key + " means nothing for " + where + "; leave it out, or mend root"))
                .toList();
    }
}
