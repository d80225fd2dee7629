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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/** Parses mail addresses as people write them, and as mail programs copy them. */
final class Addresses {
    static final int MOST = 10_000;

    private static final Pattern NAMED = Pattern.compile("([^<>]*?|\".*\") *<(?:mailto:)?([^<>]+)>");

    /** Outlook writes an address in these ways when it quotes a mail, or resolves a name. */
    private static final Pattern BRACKETED =
            Pattern.compile("([^<>@]+?) *[\\[(](?:mailto:)?([^\\s\\[\\]()]+@[^\\s\\[\\]()]+)[\\])]");

    private static final Pattern ADDRESS = Pattern.compile("\\w[\\w.+'-]*+@[\\w-]++(\\.[\\w-]++)++");
    private static final Pattern ONE_WORD_OR_QUOTE = Pattern.compile("\\S*+|\"([^\"\\\\]|\\\\.)*+\"");

    private static final Pattern IN_QUOTES = Pattern.compile("([\"'])(.*)\\1");

    private Addresses() {}

    static List<Mistake> check(Setting<?> setting, List<String> lines) {
        List<Mistake> mistakes = new ArrayList<>();
        for (String text : split(lines)) {
            if (address(text).isEmpty()) {
                mistakes.add(new Mistake(
                        setting,
                        setting + ": " + Phrases.quote(text)
                                + " is not a mail address; write it like ana@example.com or Ana <ana@example.com>"));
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
        return parse(recipientLines(delivery)).stream()
                .map(InternetAddress::getAddress)
                .filter(seen::add)
                .toList();
    }

    /** Returns the recipients' entries that are read as one person each, but may have been meant as two. */
    static List<String> doubtful(Settings delivery) {
        return split(recipientLines(delivery)).stream()
                .filter(DisplayNames::mayHideSomebody)
                .toList();
    }

    private static List<String> recipientLines(Settings delivery) {
        return MailKeys.RECIPIENTS.stream()
                .flatMap(list -> delivery.get(list).stream())
                .toList();
    }

    private static List<String> split(List<String> lines) {
        return lines.stream()
                .flatMap(line -> AddressList.entries(line).stream())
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
            var typed = asTyped(text);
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

    private static InternetAddress asTyped(String text) throws AddressException, UnsupportedEncodingException {
        for (Pattern form : List.of(NAMED, BRACKETED)) {
            Matcher entry = form.matcher(text);
            if (entry.matches()) {
                String name = unquoted(entry.group(1));
                if (hidesAnother(entry.group(1), entry.group(2).strip())) {
                    throw new AddressException("another address would pass for a part of the name");
                }
                return new InternetAddress(entry.group(2).strip(), name.isEmpty() ? null : name, "UTF-8");
            }
        }
        if (ADDRESS.matcher(text.replaceAll("\\([^()]*+\\)|\"[^\"]*+\"", ""))
                        .results()
                        .count()
                > 1) {
            throw new AddressException("the library would keep only one of these addresses");
        }
        return new InternetAddress(unquoted(text).replaceFirst("^(?i)mailto:", ""), false);
    }

    /** A name that is just one address, or is in quotes, is meant as a name. */
    private static boolean hidesAnother(String name, String address) {
        return !ONE_WORD_OR_QUOTE.matcher(name).matches()
                && ADDRESS.matcher(name).results().anyMatch(it -> !it.group().equalsIgnoreCase(address));
    }

    private static String unquoted(String text) {
        Matcher quoted = IN_QUOTES.matcher(text);
        return quoted.matches() ? quoted.group(2).replaceAll("\\\\(.)", "$1") : text;
    }
}
