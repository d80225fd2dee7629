package org.postrider.admin;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Job;
import org.postrider.model.definition.Subscription;
import org.postrider.model.placeholder.Template;
import org.postrider.model.text.Value;

/** Reads and changes the addresses that a definition's mails are written to go to. */
final class MailRecipients {
    private static final List<String> KEYS = List.of("to", "cc", "bcc");
    private static final Pattern ADDRESS = Pattern.compile("(?!')[^\\s<>,;:\"()\\[\\]]+@[^\\s<>,;\"'()\\[\\]]+");

    private MailRecipients() {}

    /** Returns the addresses that a subscription or a job names. */
    static List<String> addresses(Definition definition) {
        if (definition instanceof Job job) {
            return Stream.ofNullable(job.mail())
                    .flatMap(mail -> addresses(mail.settings()))
                    .toList();
        }
        return ((Subscription) definition)
                .deliver().stream().flatMap(it -> addresses(it.settings())).toList();
    }

    static Stream<Value> values(Map<String, Value> settings) {
        return KEYS.stream().flatMap(key -> Stream.ofNullable(settings.get(key)));
    }

    static boolean arePartlyUnknown(Delivery delivery) {
        return values(delivery.settings()).anyMatch(value -> Template.uses(value, name -> true));
    }

    /** Sends a mail that went to one address alone to another instead. Any other delivery stays as it is. */
    static Delivery redirected(Delivery delivery, String from, String to) {
        List<String> addresses = addresses(delivery.settings()).toList();
        if (addresses.isEmpty()
                || arePartlyUnknown(delivery)
                || !addresses.stream().allMatch(from::equalsIgnoreCase)) {
            return delivery;
        }
        Map<String, Value> settings = new LinkedHashMap<>(delivery.settings());
        settings.replaceAll((key, value) -> KEYS.contains(key) ? Value.of(to) : value);
        return new Delivery(delivery.via(), delivery.formats(), settings, delivery.protection());
    }

    private static Stream<String> addresses(Map<String, Value> settings) {
        return values(settings).flatMap(MailRecipients::addresses);
    }

    static Stream<String> addresses(Value value) {
        return value.items().stream()
                .flatMap(line -> ADDRESS.matcher(line).results())
                .map(MatchResult::group);
    }
}
