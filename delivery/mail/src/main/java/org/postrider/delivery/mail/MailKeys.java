package org.postrider.delivery.mail;

import java.util.List;
import org.postrider.delivery.api.Setting;

/** The keys that say what a mail holds and who gets it, whichever way it travels. */
final class MailKeys {
    static final Setting<String> FROM = Setting.text("from").required();
    static final Setting<List<String>> ALLOWED_SENDERS =
            Setting.list("allowedSenders").orElse(List.of());
    static final Setting<List<String>> ALLOWED_DOMAINS = Setting.list("allowedDomains");
    static final Setting<Long> MAX_SIZE = Setting.size("maxSize");

    /** A destination's own sender, in place of the channel's {@link #FROM}. */
    static final Setting<String> SENDER = Setting.text("from").orElse("");

    static final Setting<List<String>> TO = Setting.list("to").orElse(List.of());
    static final Setting<List<String>> CC = Setting.list("cc").orElse(List.of());
    static final Setting<List<String>> BCC = Setting.list("bcc").orElse(List.of());
    static final List<Setting<List<String>>> RECIPIENTS = List.of(TO, CC, BCC);
    static final Setting<List<String>> REPLY_TO = Setting.list("replyTo").orElse(List.of());
    static final Setting<String> SUBJECT = Setting.text("subject");
    static final Setting<String> BODY = Setting.text("body");
    static final Setting<String> HTML_BODY = Setting.text("htmlBody");
    static final Setting<String> MARKDOWN_BODY = Setting.text("markdownBody");
    static final Setting<String> NAME = Setting.text("name");
    static final Setting<String> EXTENSION = Setting.text("extension");
    static final Setting<String> PRIORITY =
            Setting.choice("priority", "low", "normal", "high").orElse("normal");
    static final Setting<Boolean> INCLUDE_REPORT = Setting.flag("includeReport").orElse(true);
    static final Setting<Boolean> INCLUDE_LINK = Setting.flag("includeLink").orElse(false);
    static final Setting<Boolean> INLINE = Setting.flag("inline").orElse(false);
    static final Setting<Boolean> ZIP = Setting.flag("zip").orElse(false);

    /** This setting is not for users to type. It says whom a diverted mail was meant for. */
    static final Setting<List<String>> MEANT_FOR = Setting.list("meantFor").orElse(List.of());

    private MailKeys() {}
}
