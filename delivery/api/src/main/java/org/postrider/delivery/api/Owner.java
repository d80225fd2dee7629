package org.postrider.delivery.api;

import java.util.Optional;

/** The user whose subscription this is. */
public record Owner(String name, Optional<String> email) {}
