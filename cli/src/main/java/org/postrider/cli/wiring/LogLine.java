package org.postrider.cli.wiring;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.LayoutBase;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.postrider.cli.print.Terminal;
import org.postrider.processor.LogContext;

/** One line for each entry, whatever line breaks a caller's or a server's text holds. */
final class LogLine extends LayoutBase<ILoggingEvent> {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private final boolean forJournal;

    /**
     * Makes a layout.
     *
     * @param forJournal whether systemd reads the lines, which dates them itself and takes a priority in front
     */
    LogLine(boolean forJournal) {
        this.forJournal = forJournal;
    }

    @Override
    public String doLayout(ILoggingEvent event) {
        String lead = forJournal
                ? "<" + priority(event.getLevel()) + ">"
                : TIME.format(event.getInstant()) + " " + (event.getLevel() + "  ").substring(0, 6);
        String record = event.getMDCPropertyMap().get(LogContext.RECORD);
        String message = event.getFormattedMessage();
        String about = record == null || message.startsWith("Record " + record + " ") ? "" : "Record " + record + ": ";
        IThrowableProxy fault = event.getThrowableProxy();
        return lead + about + Terminal.oneLine(message) + "\n"
                + (fault == null ? "" : ThrowableProxyUtil.asString(fault) + "\n");
    }

    private static int priority(Level level) {
        return switch (level.toInt()) {
            case Level.ERROR_INT -> 3;
            case Level.WARN_INT -> 4;
            case Level.INFO_INT -> 6;
            default -> 7;
        };
    }
}
