package org.postrider.reports.rdl.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows as they came, with the interpreter's types. */
record Result(List<String> columns, List<@Nullable Object[]> rows) {}
