package org.postrider.reports.sql.dialect;

import com.mysql.cj.conf.PropertySet;
import com.mysql.cj.protocol.StandardSocketFactory;
import java.net.Socket;

/** Gives MySQL's driver sockets that obey a {@link ReadLimit}. The driver creates it by name. */
public final class ConnectorJSocketFactory extends StandardSocketFactory {
    @Override
    protected Socket createSocket(PropertySet properties) {
        return ReadLimit.socket();
    }
}
