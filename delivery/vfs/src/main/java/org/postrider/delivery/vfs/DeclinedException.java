package org.postrider.delivery.vfs;

import java.io.IOException;

/** The server answered, and its answer was no. That may change: a full disk, a missing permission, a file in use. */
final class DeclinedException extends IOException {
    DeclinedException(String answer) {
        super("the server answered: " + answer.strip());
    }
}
