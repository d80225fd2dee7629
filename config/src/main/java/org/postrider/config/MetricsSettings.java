package org.postrider.config;

import org.jspecify.annotations.Nullable;

/** The addresses on which the daemons serve their metrics and health. A daemon without an address serves neither. */
public record MetricsSettings(
        @Nullable ListenAddress agent, @Nullable ListenAddress processor) {
    static final MetricsSettings NONE = new MetricsSettings(null, null);
}
