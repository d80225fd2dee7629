package org.postrider.admin;

import java.io.IOException;

/** Gets a text to people at once, without the queue. */
public interface Messenger {
    void toOperators(String subject, String body) throws IOException;

    /** Does nothing unless owners are to be told. */
    void toOwner(String address, String subject, String body) throws IOException;
}
