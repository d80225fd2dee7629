/**
 * Runs Visual Basic. Values are null, Boolean, Long for every whole type, Float, Double, BigDecimal, String,
 * LocalDateTime, OffsetDateTime, Duration, UUID, bytes, lists and maps. A ZonedDateTime is a DateTime in the run's zone
 * whose instant is known. Only what the tables here name can be called, so nothing reaches a file, the network or a Java
 * class.
 */
@NullMarked
package org.postrider.reports.rdl.vb;

import org.jspecify.annotations.NullMarked;
