package org.postrider.cli.print;

import java.nio.file.Path;
import org.postrider.admin.json.JsonObject;
import org.postrider.compare.Comparison;
import org.postrider.compare.Difference;
import org.postrider.compare.RegionResult;
import org.postrider.compare.ReportResult;
import org.postrider.compare.SubscriptionResult;
import org.postrider.compare.Verdict;
import org.postrider.model.text.Words;

/** A comparison with the old report server, for people and for programs. */
public final class ComparisonView {
    private ComparisonView() {}

    public static void print(Comparison comparison, Path page, Terminal terminal) {
        var table = new Table("SUBSCRIPTION", "RESULT", "DETAILS");
        comparison
                .subscriptions()
                .forEach(it -> table.row(
                        it.name(),
                        it.verdict().words(),
                        it.notes().isEmpty() ? it.message() : it.message() + ". " + String.join(" ", it.notes())));
        table.print(terminal);
        terminal.say(Words.count(comparison.subscriptions().size(), "subscription") + " (" + comparison.tally()
                + "). Wrote " + page);
    }

    public static JsonObject json(Comparison comparison, Path page) {
        var counts = new JsonObject();
        for (Verdict verdict : Verdict.values()) {
            counts.put(Words.label(verdict), comparison.count(verdict));
        }
        return new JsonObject()
                .put("page", page)
                .put("server", comparison.server())
                .put("startedAt", comparison.startedAt())
                .put("allowWrites", comparison.options().allowWrites())
                .put("ignored", comparison.options().ignored())
                .put("counts", counts)
                .put(
                        "subscriptions",
                        comparison.subscriptions().stream()
                                .map(ComparisonView::json)
                                .toList());
    }

    private static JsonObject json(SubscriptionResult subscription) {
        return new JsonObject()
                .put("name", subscription.name())
                .put("result", subscription.verdict())
                .put("message", subscription.message())
                .put("notes", subscription.notes())
                .put(
                        "reports",
                        subscription.reports().stream()
                                .map(ComparisonView::json)
                                .toList());
    }

    private static JsonObject json(ReportResult report) {
        return new JsonObject()
                .put("name", report.report())
                .put("path", report.path())
                .put("parameters", report.parameters())
                .put("result", report.data().verdict())
                .put("message", report.data().message())
                .put("notes", report.notes())
                .put(
                        "regions",
                        report.data().regions().stream()
                                .map(ComparisonView::json)
                                .toList());
    }

    private static JsonObject json(RegionResult region) {
        return new JsonObject()
                .put("name", region.name())
                .put("result", region.verdict())
                .put("message", region.message())
                .put("rowsHere", region.rowsHere())
                .put("rowsOnServer", region.rowsOnServer())
                .put(
                        "differences",
                        region.differences().stream().map(ComparisonView::json).toList());
    }

    private static JsonObject json(Difference difference) {
        return new JsonObject()
                .put("column", difference.column())
                .put("rowHere", difference.rowHere())
                .put("rowOnServer", difference.rowOnServer())
                .put("here", difference.here())
                .put("onServer", difference.onServer());
    }
}
