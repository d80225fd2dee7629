/** Runs reports for the queue: who may see one, and results that are made once and then kept. */
@NullMarked
package org.postrider.reports.runner;

import org.jspecify.annotations.NullMarked;
