package org.postrider.config;

import org.jspecify.annotations.Nullable;

/** Where each daemon serves its metrics and health. One without an address serves none. */
public record MetricsSettings(
        @Nullable ListenAddress agent, @Nullable ListenAddress processor) {
    static final MetricsSettings NONE = new MetricsSettings(null, null);
}
