package org.postrider.cli.print;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Overview;
import org.postrider.config.definitions.DefinitionYaml;
import org.postrider.model.definition.Calendar;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Subscription;
import org.postrider.model.definition.User;
import org.postrider.model.schedule.ScheduleText;
import org.postrider.schema.table.DefinitionVersion;

/** Definitions with how they stand, as they are shown. */
public final class OverviewView {
    private OverviewView() {}

    public static JsonObject json(Overview overview, DefinitionYaml yaml) {
        Definition definition = overview.definition();
        var json = new JsonObject().put("kind", definition.kind()).put("name", definition.name());
        if (definition instanceof Subscription subscription) {
            json.put("report", subscription.report()).put("owner", subscription.owner());
        }
        return json.put("schedule", overview.schedule().map(ScheduleText::describe))
                .put("nextRun", overview.nextRun())
                .put("paused", overview.pause().isPresent())
                .put(
                        "lastResult",
                        overview.lastResult()
                                .map(it -> new JsonObject()
                                        .put("id", it.id())
                                        .put("due", it.origin().due())
                                        .put("status", it.status())
                                        .put("message", it.message())))
                .put("version", overview.version().number())
                .put("appliedAt", overview.version().appliedAt())
                .put("appliedBy", overview.version().appliedBy())
                .put("definition", yaml.keys(definition));
    }

    public static Table table(Kind kind, List<Overview> overviews) {
        var table = switch (kind) {
            case USER -> new Table("NAME", "EMAIL", "STATE", "GROUPS");
            case CALENDAR -> new Table("NAME", "COUNTRY", "REGION", "OWN HOLIDAYS");
            case SCHEDULE, JOB -> new Table("NAME", "LAST RESULT", "NEXT RUN", "WHEN");
            case REPORT -> new Table("NAME", "DATA SOURCE", "LAST RESULT", "TITLE");
            case SUBSCRIPTION -> new Table("NAME", "REPORT", "OWNER", "LAST RESULT", "NEXT RUN", "WHEN");
        };
        overviews.forEach(overview -> addRow(table, overview));
        return table;
    }

    public static Table facts(Overview overview) {
        DefinitionVersion version = overview.version();
        return new Table()
                .fact(
                        capital(overview.definition().kind().label()),
                        overview.definition().name())
                .fact(
                        "Version",
                        version.number() + ", applied " + RecordView.time(version.appliedAt()) + " by "
                                + version.appliedBy())
                .fact("When", overview.schedule().map(ScheduleText::describe).orElse(null))
                .fact("Next run", next(overview))
                .fact(
                        "Pause",
                        overview.pause().map(pause -> pause.explain("is")).orElse(null))
                .fact(
                        "Last result",
                        overview.lastResult()
                                .map(it -> last(overview) + ", record " + it.id() + ": " + it.message())
                                .orElse(null));
    }

    public static String capital(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    private static void addRow(Table table, Overview overview) {
        Definition definition = overview.definition();
        String when = overview.schedule().map(ScheduleText::describe).orElse("when fired");
        if (definition instanceof User user) {
            table.row(
                    user.name(),
                    user.email(),
                    user.disabled() ? "disabled" : "enabled",
                    String.join(", ", user.groups()));
        } else if (definition instanceof Calendar calendar) {
            table.row(
                    calendar.name(),
                    calendar.days().country(),
                    calendar.days().region(),
                    calendar.days().holidays().size());
        } else if (definition instanceof Report report) {
            table.row(report.name(), String.join(", ", report.source().dataSources()), last(overview), report.title());
        } else if (definition instanceof Subscription subscription) {
            table.row(
                    subscription.name(),
                    String.join(", ", subscription.reports()),
                    subscription.owner(),
                    last(overview),
                    next(overview),
                    when);
        } else {
            table.row(definition.name(), last(overview), next(overview), when);
        }
    }

    private static @Nullable String last(Overview overview) {
        return overview.lastResult()
                .map(it ->
                        it.status().label() + " " + RecordView.time(it.origin().due()))
                .orElse(null);
    }

    private static @Nullable String next(Overview overview) {
        return overview.definition().disabled()
                ? "disabled"
                : overview.pause().isPresent()
                        ? "paused"
                        : overview.nextRun().map(RecordView::time).orElse(null);
    }
}
