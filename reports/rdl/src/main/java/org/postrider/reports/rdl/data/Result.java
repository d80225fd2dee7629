package org.postrider.reports.rdl.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query's rows, converted to the interpreter's types. */
record Result(List<String> columns, List<@Nullable Object[]> rows) {}
