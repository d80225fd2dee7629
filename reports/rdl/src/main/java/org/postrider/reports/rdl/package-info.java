/**
 * Runs SSRS report files, one way: {@code parse} makes a {@code design}; {@code data} binds its parameters and fetches its
 * rows; {@code layout} evaluates it, within each {@code scope}, into boxes; {@code page} cuts those into pages; and {@code write} writes them.
 */
@NullMarked
package org.postrider.reports.rdl;

import org.jspecify.annotations.NullMarked;
