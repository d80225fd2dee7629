package org.postrider.reports.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Condition;
import org.postrider.model.definition.ForEach;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.definition.Subscription;
import org.postrider.model.placeholder.Row;
import org.postrider.model.placeholder.RunFacts;
import org.postrider.model.placeholder.RunValues;
import org.postrider.model.placeholder.Template;
import org.postrider.model.text.Sizes;
import org.postrider.model.text.Value;
import org.postrider.model.text.Words;
import org.postrider.queue.value.Origin;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.Rows;
import org.postrider.schema.sql.Json;

/** A subscription's own queries, which decide whether it runs and for whom. */
public final class SideQueries {
    private static final int MOST_NOTIFICATIONS = 50_000;
    private static final int MOST_READ_PAST = 10_000;
    private static final long MOST_CHARACTERS = 20_000_000;
    private static final Duration USUAL_TIMEOUT = Duration.ofMinutes(10);

    private final DataSources data;
    private final Subscription subscription;
    private final RunFacts facts;
    private final Map<String, Object> parameters;
    private final Duration timeout;

    public SideQueries(DataSources data, Subscription subscription, Catalog catalog, Origin origin) {
        this(
                data,
                subscription,
                catalog,
                Json.readParameters(origin.parameters()),
                RunFacts.of(subscription, catalog, origin.due().toInstant()));
    }

    /** {@code given} are the values from whoever fired the run. */
    public SideQueries(
            DataSources data, Subscription subscription, Catalog catalog, Map<String, Value> given, RunFacts facts) {
        this.data = data;
        this.facts = facts;
        this.subscription = subscription;
        parameters = RunValues.resolve(subscription, catalog, given, facts).typed();
        timeout = requireNonNullElse(catalog.report(subscription.report()).timeout(), USUAL_TIMEOUT);
    }

    /** Tells whether a condition's query returns a row. */
    public boolean holds(Condition condition) throws ReportException {
        try (Rows rows = query(condition.source())) {
            boolean any = rows.next();
            // Only a query that is read to its end commits, and leaves its connection fit for another.
            int read = 0;
            while (read < MOST_READ_PAST && rows.next()) {
                read++;
            }
            return any;
        }
    }

    /** Returns the rows of a subscription's {@code forEach}. Without one, there is a single row that has no columns. */
    public List<Row> rows() throws ReportException {
        ForEach forEach = subscription.forEach();
        if (forEach == null) {
            return List.of(Row.NONE);
        }
        List<Row> all = new ArrayList<>();
        try (Rows rows = data.query(query(forEach))) {
            List<Column> described = rows.columns();
            List<String> columns = described.stream().map(Column::name).toList();
            for (long size = 0; rows.next(); ) {
                List<Object> values = IntStream.range(0, columns.size())
                        .mapToObj(column -> plain(described.get(column).type(), rows.value(column)))
                        .toList();
                all.add(new Row(columns, values));
                size += values.stream()
                        .mapToInt(value -> 16 + (value instanceof String text ? text.length() : 0))
                        .sum();
                if (size > MOST_CHARACTERS
                        || (long) all.size() * subscription.deliver().size() > MOST_NOTIFICATIONS) {
                    throw ReportException.permanent(
                            "forEach would make more than " + Words.count(MOST_NOTIFICATIONS, "notification")
                                    + ", or returns more than " + Sizes.format(MOST_CHARACTERS)
                                    + "; nothing was sent, so narrow its query or split the subscription",
                            null);
                }
            }
        }
        return all;
    }

    /** The query's own values take the place of the report's, whose names could be those of the query's variables. */
    private Query query(ForEach forEach) {
        Map<String, Object> own = new LinkedHashMap<>();
        forEach.parameters().forEach((name, template) -> {
            Value value = Template.fill(template, facts.with(parameters));
            own.put(name, value instanceof Value.One one ? one.text() : value.items());
        });
        return new Query(
                "",
                forEach.dataSource(),
                own.isEmpty() ? Query.Syntax.COLONS : Query.Syntax.RDL,
                forEach.query(),
                own.isEmpty() ? parameters : own,
                requireNonNullElse(forEach.timeout(), timeout));
    }

    private Rows query(ReportSource.Sql source) throws ReportException {
        return data.query(new Query(source.dataSource(), source.query(), parameters, timeout));
    }

    /**
     * An instant comes in UTC unless it is infinite. MySQL calls some texts binary, such as those that CONCAT makes of a BLOB.
     */
    private static Object plain(Column.Type type, @Nullable Object value) {
        if (type == Column.Type.INSTANT
                && value instanceof OffsetDateTime time
                && time.getOffset().equals(ZoneOffset.UTC)) {
            return time.toInstant();
        }
        if (value instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number).stripTrailingZeros();
        }
        return value instanceof byte[] bytes ? new String(bytes, UTF_8) : requireNonNullElse(value, "");
    }
}
