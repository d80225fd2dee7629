package org.postrider.console.publishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.console.fixture.Publishers.report;
import static org.postrider.console.fixture.Publishers.withSubreport;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.postrider.console.fixture.Visitor;

/** Follows the console's links once its features have met, and things have been moved, deleted and disabled. */
class LivedInTest extends WithPublishers {
    @Test
    void noPageOffersALinkThatIsRefused() {
        office.configure(
                "console",
                "{roles: {admin: {users: [root]}, operator: {users: [ops]}}, subscribers: {channels: [mail]}}");
        pat = as("pat");
        Uploader ana = as("ana");
        pat.publish(
                "/Finance",
                "Sales.rdl",
                withSubreport(report("Main"), "Part"),
                "Part.rdl",
                report("Part"),
                "Temp.rdl",
                report("Temp"));
        pat.visitor().submit("/folders/%2FFinance/folders", "name", "100% new").is(303);
        for (String report : List.of("Sales", "Temp", "countries")) {
            ana.press(ana.page("/reports/" + report + "/subscribe"), "Subscribe", "format", "csv");
        }
        office.apply("""
                users: {hal: {groups: [finance]}}
                subscriptions: {filed: {report: Sales, owner: hal, deliver: {via: out, format: csv}}}
                """);
        office.fire("ana-Sales", "ana-Temp", "ana-countries", "filed");
        office.process();

        ana.press(ana.page("/subscriptions/ana-Temp"), "Delete for good");
        pat.press(pat.page("/reports/Temp/versions"), "Delete");
        office.apply("""
                users: {hal: {groups: [finance], disabled: true}}
                reports: {countries: {dataSource: shop, query: SELECT country FROM sales, folder: /Finance/Board}}
                """);
        office.fire("ana-countries", "filed");
        office.process();

        Uploader root = as("root");
        Map.of(
                        ana,
                        List.of("/subscriptions/ana-Sales/edit", "/subscriptions/ana-countries", "/runs/1/file"),
                        pat,
                        List.of("/reports/Sales/versions", "/folders/%2FFinance%2F100%25%20new/publish"),
                        as("ops"),
                        List.of("/usage", "/runs/4"),
                        root,
                        List.of("/runs/1/file", "/runs/2", "/subscriptions/ana-countries/edit"))
                .forEach((user, paths) -> assertThat(crawl(user.visitor())).containsAll(paths));

        assertThat(root.page("/runs/2").text()).contains("cannot be downloaded: report \"Temp\" no longer exists");
        assertThat(ana.page("/subscriptions/ana-countries").text()).contains("You may no longer view");
        assertThat(ana.visitor()
                        .get("/subscriptions/ana-countries/edit")
                        .is(403)
                        .text())
                .contains("no longer view");
        assertThat(root.page("/reports/Sales/subscribe").text()).contains("not among this report's viewers");
        assertThat(ana.page("/reports/Sales/subscribe").text()).doesNotContain("not among");
    }

    /** Follows one link to each path, and returns the paths. Exports are left out, since they are slow. */
    private static Set<String> crawl(Visitor visitor) {
        Set<String> paths = new HashSet<>();
        Deque<String> links = new ArrayDeque<>(List.of("/"));
        while (!links.isEmpty()) {
            String link = links.remove().replaceFirst("#.*", "");
            String path = link.replaceFirst("\\?.*", "");
            if (!path.startsWith("/") || path.endsWith("/export") || !paths.add(path)) {
                continue;
            }

            Visitor.Answer answer = visitor.get(link);
            if (answer.status() == 303) {
                links.add(answer.header("Location"));
            } else {
                links.addAll(answer.is(200).html().select("a[href]").eachAttr("href"));
            }
        }
        return paths;
    }
}
