/**
 * Runs Visual Basic. Values are null, Boolean, Long for every whole type, Double, BigDecimal, String, LocalDateTime,
 * Duration, lists and maps. Only what the tables here name can be called, so nothing reaches a file, the network or a
 * Java class.
 */
@NullMarked
package org.postrider.reports.rdl.vb;

import org.jspecify.annotations.NullMarked;
