package org.postrider.reports.rdl.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.postrider.reports.api.KnownQueries;
import org.postrider.reports.api.Query;
import org.postrider.reports.rdl.design.DataSet;
import org.postrider.reports.rdl.design.Project;
import org.postrider.reports.rdl.expression.Expression;

/** Lists the queries of a report, its subreports and its shared data sets, whether or not anything uses them. */
public final class QueryListing {
    private QueryListing() {}

    /** {@code sources} gives the configured data source for each of the report's own names. */
    public static KnownQueries of(Project project, Map<String, String> sources) {
        List<Query> known = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        project.reports()
                .forEach((file, design) -> design.dataSets().values().forEach(dataSet -> {
                    if (!(dataSet.source() instanceof DataSet.Sql sql)) {
                        return;
                    }
                    String name = dataSet.name() + (file.equals(project.main().file()) ? "" : " in " + design.name());
                    if (sql.command().isConstant() && sql.command().expression() instanceof Expression.Literal text) {
                        known.add(new Query(
                                name,
                                sources.getOrDefault(sql.dataSource(), sql.dataSource()),
                                sql.isProcedure() ? Query.Syntax.PROCEDURE : Query.Syntax.RDL,
                                String.valueOf(text.value()).strip(),
                                Map.of(),
                                null));
                    } else {
                        unknown.add("the command of its data set " + name + " is an expression");
                    }
                }));
        // A missing subreport, another kind of data source or a custom assembly could do anything.
        project.problems().forEach(problem -> unknown.add("a part of it cannot be read (" + problem + ")"));
        return new KnownQueries(known, unknown);
    }
}
