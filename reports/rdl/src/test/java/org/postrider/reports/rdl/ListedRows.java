package org.postrider.reports.rdl;

import java.util.Iterator;
import java.util.List;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.Rows;

/** Gives a test's values as a database's answer. */
final class ListedRows implements Rows {
    private final List<Column> columns;
    private final Iterator<Object[]> rest;
    private Object[] row;

    ListedRows(List<Column> columns, Iterator<Object[]> rest) {
        this.columns = columns;
        this.rest = rest;
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public boolean next() {
        row = rest.hasNext() ? rest.next() : null;
        return row != null;
    }

    @Override
    public Object value(int column) {
        return row[column];
    }

    @Override
    public void close() {}
}
