package org.postrider.delivery.vfs;

import java.io.IOException;

/** The destination will not take the file, and waiting will not change that. */
final class RefusedException extends IOException {
    RefusedException(String message) {
        super(message);
    }
}
