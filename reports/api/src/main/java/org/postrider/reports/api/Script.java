package org.postrider.reports.api;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Statements that are run for what they change.
 *
 * @param timeout null for no limit
 * @param quotedIdentifier false has SQL Server read double quotes as it does single ones
 */
public record Script(
        String dataSource, String sql, @Nullable Duration timeout, boolean quotedIdentifier) {
    public Script(String dataSource, String sql, @Nullable Duration timeout) {
        this(dataSource, sql, timeout, true);
    }
}
