/** Metrics for Prometheus, and health routes. */
@NullMarked
package org.postrider.console.metrics;

import org.jspecify.annotations.NullMarked;
