package org.postrider.reports.sql.column;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.postrider.reports.api.Column;

/** The types of PostgreSQL. The driver must be told to transfer values as text. */
public final class PostgresTypes implements ColumnTypes {
    private final StandardTypes standard = new StandardTypes();

    @Override
    public JdbcColumn of(DriverColumn column) throws SQLException {
        return switch (column.typeName()) {
            // The driver announces a truth value for bits and a time for a time with an offset, and would lose the
            // rest.
            case "BIT", "TIMETZ" -> JdbcColumn.of(Column.Type.TEXT);
            case "MONEY" -> money(column.result());
            case "NUMERIC" -> new JdbcColumn(Column.Type.DECIMAL, JdbcColumn.parsing(PostgresTypes::numeric));
            case "INTERVAL" -> JdbcColumn.of(Column.Type.DURATION);
            case "TIMESTAMPTZ" -> JdbcColumn.of(Column.Type.INSTANT);
            default -> standard.of(column);
        };
    }

    private static Object numeric(String text) {
        return text.equals("NaN") || text.endsWith("Infinity") ? (Object) Double.valueOf(text) : new BigDecimal(text);
    }

    /**
     * The server writes money as lc_monetary says, with any symbol and separators. Only the server knows whether 1,235
     * has three decimals or none.
     */
    private static JdbcColumn money(ResultSet result) throws SQLException {
        try (Statement statement = result.getStatement().getConnection().createStatement();
                ResultSet sample = statement.executeQuery("SELECT scale(1::money::numeric)")) {
            sample.next();
            int scale = sample.getInt(1);
            return new JdbcColumn(Column.Type.DECIMAL, JdbcColumn.parsing(text -> amount(text, scale)));
        }
    }

    static BigDecimal amount(String money, int scale) {
        var amount = new BigDecimal(new BigInteger(money.replaceAll("\\D", "")), scale);
        return money.matches(".*[-(\u2212].*") ? amount.negate() : amount;
    }
}
