package org.postrider.cli.wiring;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.LayoutBase;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.postrider.schema.sql.Json;

/** One JSON object for each entry, with the ids of what it is about. */
final class JsonLogLine extends LayoutBase<ILoggingEvent> {
    @Override
    public String doLayout(ILoggingEvent event) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("time", event.getInstant().toString());
        entry.put("level", event.getLevel().toString().toLowerCase(Locale.ROOT));
        entry.put("message", event.getFormattedMessage());
        event.getMDCPropertyMap()
                .forEach((key, id) -> entry.put(key, id.matches("\\d{1,18}") ? (Object) Long.valueOf(id) : id));
        if (event.getThrowableProxy() != null) {
            entry.put("stackTrace", ThrowableProxyUtil.asString(event.getThrowableProxy()));
        }
        return Json.write(entry) + "\n";
    }
}
