package org.postrider.model.settings;

import java.time.Duration;

/**
 * The settings of an agent.
 *
 * @param grace an outage this short loses no run
 */
public record AgentSettings(Duration grace) {
    public static final AgentSettings DEFAULTS = new AgentSettings(Duration.ofSeconds(60));
}
