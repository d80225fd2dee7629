package org.postrider.model.schedule;

import java.time.LocalTime;

/** A part of each day, both ends included. */
public record Window(LocalTime from, LocalTime to) {}
