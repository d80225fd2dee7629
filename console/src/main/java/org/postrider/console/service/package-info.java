/**
 * The operations of {@code admin}, as far as one caller may use them. Pages, the API and SOAP all go through here, so
 * each rule of access stands once.
 */
@NullMarked
package org.postrider.console.service;

import org.jspecify.annotations.NullMarked;
