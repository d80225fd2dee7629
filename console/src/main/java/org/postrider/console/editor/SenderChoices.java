package org.postrider.console.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.postrider.config.Role;
import org.postrider.console.http.Caller;
import org.postrider.console.service.Backend;

/**
 * The senders that the editor offers somebody. This is only an offer: what they send back is checked like any other
 * subscription.
 *
 * @param isAdmin whether they may choose any that a channel allows, and not only their own address
 * @param byChannel has no channel that offers them none
 */
public record SenderChoices(boolean isAdmin, Map<String, List<String>> byChannel) {
    private static final String ANYBODY_AT = "*@";

    static SenderChoices of(Caller caller, List<String> channels, Backend.Machine machine) {
        boolean isAdmin = caller.is(Role.ADMIN);
        Map<String, List<String>> byChannel = new LinkedHashMap<>();
        for (String channel : channels) {
            List<String> allowed = machine.sendersOf(channel);
            List<String> offered = isAdmin
                    ? allowed
                    : Stream.ofNullable(caller.user().email())
                            .filter(own -> isAmong(own, allowed))
                            .toList();
            if (!offered.isEmpty()) {
                byChannel.put(channel, offered);
            }
        }
        return new SenderChoices(isAdmin, byChannel);
    }

    /** Lists the addresses of all channels, without the entries that stand for a whole domain. */
    public List<String> addresses() {
        return byChannel.values().stream()
                .flatMap(List::stream)
                .filter(it -> !it.startsWith(ANYBODY_AT))
                .distinct()
                .toList();
    }

    private static boolean isAmong(String address, List<String> allowed) {
        String wholeDomain = ANYBODY_AT + address.substring(address.lastIndexOf('@') + 1);
        return allowed.stream().anyMatch(it -> it.equalsIgnoreCase(address) || it.equalsIgnoreCase(wholeDomain));
    }
}
