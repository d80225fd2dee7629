package org.postrider.delivery.mail;

import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.io.UnsupportedEncodingException;
import java.net.IDN;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/**
 * Parses mail addresses as people write them: with display names, and several to a line between commas or semicolons.
 */
final class Addresses {
    static final int MOST = 10_000;

    private static final Pattern ONE = Pattern.compile("(?:\"[^\"]*+\"|[^,;\"]++|\")++");

    private Addresses() {}

    static List<Mistake> check(Setting<?> setting, List<String> lines) {
        List<Mistake> mistakes = new ArrayList<>();
        for (String text : split(lines)) {
            if (address(text).isEmpty()) {
                String shown = text.substring(0, Math.min(text.length(), 80)).replaceAll("\\p{Cc}", "?");
                mistakes.add(new Mistake(
                        setting,
                        setting + ": \"" + shown
                                + "\" is not a mail address; write it like ana@example.com or Ana <ana@example.com>"));
            }
        }
        return mistakes;
    }

    /** The lines must have passed {@link #check}. */
    static List<InternetAddress> parse(List<String> lines) {
        return split(lines).stream().map(text -> address(text).orElseThrow()).toList();
    }

    /** Returns everybody who gets the mail, each once. */
    static List<String> recipients(Settings delivery) {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        return Stream.of(MailPlugin.TO, MailPlugin.CC, MailPlugin.BCC)
                .flatMap(list -> parse(delivery.get(list)).stream())
                .map(InternetAddress::getAddress)
                .filter(seen::add)
                .toList();
    }

    private static List<String> split(List<String> lines) {
        return lines.stream()
                .flatMap(line -> ONE.matcher(line).results())
                .map(match -> match.group().strip())
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /**
     * Returns the address in ASCII, as every server takes it. A line break could start a header or an SMTP command of
     * its own.
     */
    private static Optional<InternetAddress> address(String text) {
        if (text.length() > 500 || text.chars().anyMatch(Character::isISOControl)) {
            return Optional.empty();
        }
        try {
            var typed = new InternetAddress(text, false);
            int at = typed.getAddress().lastIndexOf('@');
            String ascii = typed.getAddress().substring(0, at + 1)
                    + IDN.toASCII(typed.getAddress().substring(at + 1));
            var address = new InternetAddress(ascii, typed.getPersonal(), "UTF-8");
            address.validate();
            return ascii.length() <= 254 && ascii.matches("[!-~&&[^<>:]]+") ? Optional.of(address) : Optional.empty();
        } catch (AddressException | UnsupportedEncodingException | IllegalArgumentException notAnAddress) {
            return Optional.empty();
        }
    }
}
