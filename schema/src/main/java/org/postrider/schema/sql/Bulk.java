package org.postrider.schema.sql;

import static java.util.stream.Collectors.joining;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;
import org.postrider.schema.dialect.Dialect;

/**
 * One statement for many rows. These are on the path of every delivery and differ in length each time, so they go
 * straight to JDBC: Jdbi would parse each anew, and look every value's type up.
 */
public final class Bulk {
    private static final int ROWS_AT_ONCE = 1_000;

    /** This limit is in characters, and well below the smallest usual packet. */
    private static final int TEXT_AT_ONCE = 1 << 20;

    private final Handle db;
    private final Dialect dialect;

    public interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** A column, and where a row's value for it comes from. */
    public record Column<T>(String name, Function<T, @Nullable Object> value) {}

    public Bulk(Handle db) {
        this.db = db;
        dialect = Dialect.of(db);
    }

    public static <T> Column<T> column(String name, Function<T, @Nullable Object> value) {
        return new Column<>(name, value);
    }

    /** Writes a list such as {@code (1, 2, 3)}. Without ids, the list matches nothing. */
    public static String ids(Collection<Long> ids) {
        return ids.isEmpty() ? "(NULL)" : ids.stream().map(String::valueOf).collect(joining(",", "(", ")"));
    }

    /** Writes a list such as {@code (?, ?, ?)}. */
    public static String places(int count) {
        return "(?" + ",?".repeat(count - 1) + ")";
    }

    public <T> List<T> select(String sql, Collection<?> values, Reader<T> reader) {
        try (PreparedStatement statement = db.getConnection().prepareStatement(sql)) {
            bind(statement, values);
            return read(statement.executeQuery(), reader);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Gives rows the same values, and says how many met the condition. */
    public int update(String table, String assignments, Collection<Long> ids, String condition, Object... values) {
        int changed = 0;
        for (List<Long> some : slices(ids, ROWS_AT_ONCE)) {
            changed += execute(
                    "UPDATE " + table + " " + dialect.usingPrimaryKey() + " SET " + assignments + " WHERE id IN "
                            + ids(some) + " AND " + condition,
                    List.of(values));
        }
        return changed;
    }

    /** Gives each row values of its own. */
    public <T> void updateEach(String table, Collection<T> rows, Function<T, Long> id, List<Column<T>> columns) {
        for (List<T> some : slices(rows, ROWS_AT_ONCE, row -> size(row, columns))) {
            List<@Nullable Object> values = new ArrayList<>();
            var assignments = new StringJoiner(", ");
            for (Column<T> column : columns) {
                Map<@Nullable Object, List<Long>> idsByValue = new LinkedHashMap<>();
                some.forEach(row -> idsByValue
                        .computeIfAbsent(column.value().apply(row), it -> new ArrayList<>())
                        .add(id.apply(row)));
                values.addAll(idsByValue.keySet());
                assignments.add(column.name() + " = "
                        + (idsByValue.size() == 1
                                ? "?"
                                : idsByValue.values().stream()
                                        .map(ids -> " WHEN id IN " + ids(ids) + " THEN ?")
                                        .collect(joining("", "CASE", " ELSE " + column.name() + " END"))));
            }
            execute(
                    "UPDATE " + table + " " + dialect.usingPrimaryKey() + " SET " + assignments + " WHERE id IN "
                            + ids(some.stream().map(id).toList()),
                    values);
        }
    }

    public void delete(String table, Collection<Long> ids) {
        slices(ids, ROWS_AT_ONCE).forEach(some -> execute(dialect.deleteByIds(table, ids(some)), List.of()));
    }

    /**
     * Adds rows.
     *
     * @param ending such as {@link Dialect#onConflictUpdate} gives, or empty
     */
    public <T> void insert(String table, Collection<T> rows, List<Column<T>> columns, String ending) {
        slices(rows, ROWS_AT_ONCE, row -> size(row, columns))
                .forEach(some -> execute(insertion(table, some, columns) + " " + ending, values(some, columns)));
    }

    /** Returns the new rows' ids, in their order. */
    public <T> List<Long> insertNumbered(String table, Collection<T> rows, List<Column<T>> columns) {
        List<Long> ids = new ArrayList<>();
        for (List<T> some : slices(rows, ROWS_AT_ONCE, row -> size(row, columns))) {
            try (PreparedStatement statement =
                    db.getConnection().prepareStatement(insertion(table, some, columns), new String[] {"id"})) {
                bind(statement, values(some, columns));
                statement.executeUpdate();
                ids.addAll(read(statement.getGeneratedKeys(), row -> row.getLong(1)));
            } catch (SQLException e) {
                throw failure(e);
            }
        }
        return ids;
    }

    private int execute(String sql, Collection<? extends @Nullable Object> values) {
        try (PreparedStatement statement = db.getConnection().prepareStatement(sql)) {
            bind(statement, values);
            return statement.executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private static <T> String insertion(String table, List<T> rows, List<Column<T>> columns) {
        return "INSERT INTO " + table + columns.stream().map(Column::name).collect(joining(", ", " (", ") VALUES "))
                + String.join(",", Collections.nCopies(rows.size(), places(columns.size())));
    }

    private static <T> List<@Nullable Object> values(List<T> rows, List<Column<T>> columns) {
        List<@Nullable Object> values = new ArrayList<>();
        rows.forEach(row -> columns.forEach(column -> values.add(column.value().apply(row))));
        return values;
    }

    private static <T> int size(T row, List<Column<T>> columns) {
        int size = 0;
        for (Column<T> column : columns) {
            Object value = column.value().apply(row);
            size += value instanceof String text ? text.length() : value instanceof byte[] bytes ? bytes.length : 0;
        }
        return size;
    }

    public static <T> List<List<T>> slices(Collection<T> rows, int most) {
        return slices(rows, most, row -> 0);
    }

    private static <T> List<List<T>> slices(Collection<T> rows, int most, ToIntFunction<T> size) {
        List<List<T>> slices = new ArrayList<>();
        List<T> slice = new ArrayList<>();
        long text = 0;
        for (T row : rows) {
            if (slice.isEmpty()) {
                slices.add(slice);
            }
            slice.add(row);
            text += size.applyAsInt(row);
            if (slice.size() == most || text > TEXT_AT_ONCE) {
                slice = new ArrayList<>();
                text = 0;
            }
        }
        return slices;
    }

    private static void bind(PreparedStatement statement, Collection<? extends @Nullable Object> values)
            throws SQLException {
        int position = 1;
        for (Object value : values) {
            if (value instanceof Instant time) {
                statement.setString(position++, Utc.text(time));
            } else if (value instanceof String text) {
                statement.setString(position++, text);
            } else {
                statement.setObject(position++, value);
            }
        }
    }

    private static <T> List<T> read(ResultSet rows, Reader<T> reader) throws SQLException {
        try (rows) {
            List<T> all = new ArrayList<>();
            while (rows.next()) {
                all.add(reader.read(rows));
            }
            return all;
        }
    }

    private static RuntimeException failure(SQLException e) {
        return new UnableToExecuteStatementException(e, null);
    }
}
