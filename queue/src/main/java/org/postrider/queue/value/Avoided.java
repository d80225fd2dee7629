package org.postrider.queue.value;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.statement.Query;
import org.postrider.schema.value.ActivePauses;
import org.postrider.schema.value.Pause;

/** The channels, data sources and reports whose tasks are to be left alone for now. */
public record Avoided(Set<String> channels, Set<String> dataSources, Set<String> reports) {
    public static final Avoided NOTHING = new Avoided(Set.of(), Set.of(), Set.of());

    public static final String IS_CLEAR = """
            (channel IS NULL OR channel NOT IN (<channels>))
            AND (data_source IS NULL OR data_source NOT IN (<sources>))
            AND (report IS NULL OR report NOT IN (<reports>))
            """;

    /** Whose tasks the pauses hold. */
    public static Avoided by(ActivePauses pauses) {
        return new Avoided(pauses.names(Pause.Scope.CHANNEL), pauses.names(Pause.Scope.DATA_SOURCE), Set.of());
    }

    public Avoided and(Avoided other) {
        return new Avoided(
                union(channels, other.channels), union(dataSources, other.dataSources), union(reports, other.reports));
    }

    public boolean isNothing() {
        return equals(NOTHING);
    }

    /** SQL has no empty list, so each also gets the empty name, which nothing has. */
    public Query bindTo(Query query) {
        return query.bindList("channels", List.copyOf(union(channels, Set.of(""))))
                .bindList("sources", List.copyOf(union(dataSources, Set.of(""))))
                .bindList("reports", List.copyOf(union(reports, Set.of(""))));
    }

    private static Set<String> union(Set<String> some, Set<String> others) {
        return Stream.concat(some.stream(), others.stream()).collect(toUnmodifiableSet());
    }
}
