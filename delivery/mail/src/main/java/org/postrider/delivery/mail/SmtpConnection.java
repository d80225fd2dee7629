package org.postrider.delivery.mail;

import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.URLName;
import java.io.IOException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;
import org.eclipse.angus.mail.smtp.SMTPTransport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An SMTP connection that is driven step by step. The library's own {@code sendMessage} does all steps at once, and
 * leaves no way to tell a connection that died while idle from one that died with the mail on its way.
 */
final class SmtpConnection extends SMTPTransport {
    private static final Logger LOG = LoggerFactory.getLogger(SmtpConnection.class);

    SmtpConnection(Session session) {
        super(session, new URLName("smtp", null, -1, null, null, null));
    }

    /** What the server says it takes at most; 0 if it names no limit. */
    long sizeLimit() {
        String limit = String.valueOf(getExtensionParameter("SIZE")).strip();
        return limit.matches("\\d{1,18}") ? Long.parseLong(limit) : 0;
    }

    Reply from(String address) throws MessagingException {
        return ask("MAIL FROM:<" + address + ">");
    }

    Reply to(String address) throws MessagingException {
        return ask("RCPT TO:<" + address + ">");
    }

    /** If this throws, the message was not ended, and the connection must be dropped so that it never is. */
    synchronized Reply send(Letter letter) throws MessagingException, IOException {
        try {
            letter.message().writeTo(data());
            finishData();
            return reply(getLastReturnCode(), getLastServerResponse());
        } catch (SMTPSendFailedException e) {
            return reply(e.getReturnCode(), String.valueOf(e.getMessage()));
        }
    }

    void drop() {
        try {
            close();
        } catch (MessagingException e) {
            LOG.debug("The mail server had gone before it could be told goodbye: {}", e.getMessage());
        }
    }

    private synchronized Reply ask(String command) throws MessagingException {
        return reply(simpleCommand(command), getLastServerResponse());
    }

    private static Reply reply(int code, String text) throws MessagingException {
        if (code == -1) {
            throw new MessagingException("it closed the connection");
        }
        return new Reply(code, text);
    }
}
