package org.postrider.delivery.vfs;

import java.util.List;
import java.util.stream.Stream;

/** Keeps this process's workers apart where looking for a name and taking it are two steps. */
final class NameLocks {
    private static final List<Object> STRIPES =
            Stream.generate(Object::new).limit(64).toList();

    private NameLocks() {}

    static Object of(String path) {
        return STRIPES.get(Math.floorMod(path.hashCode(), STRIPES.size()));
    }
}
