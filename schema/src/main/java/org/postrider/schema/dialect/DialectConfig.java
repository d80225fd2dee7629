package org.postrider.schema.dialect;

import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.config.JdbiConfig;
import org.jspecify.annotations.Nullable;

/** Carries the store's dialect to each of its transactions, where {@link Dialect#of} finds it. */
public final class DialectConfig implements JdbiConfig<DialectConfig> {
    private @Nullable Dialect dialect;

    public void set(Dialect dialect) {
        this.dialect = dialect;
    }

    Dialect dialect() {
        return requireNonNull(dialect, "this handle is not the store's");
    }

    @Override
    public DialectConfig createCopy() {
        var copy = new DialectConfig();
        copy.dialect = dialect;
        return copy;
    }
}
