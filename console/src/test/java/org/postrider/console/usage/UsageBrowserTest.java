package org.postrider.console.usage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.WithBrowser;

@Tag("long")
class UsageBrowserTest extends WithBrowser {
    @Test
    void anOperatorFindsTheSlowestReportItsFailureAndTheUnused() throws IOException {
        Staff.moveInto(office);
        office.apply("""
                reports:
                  margins: {title: Margins by product, folder: /Finance/Monthly, dataSource: shop, query: SELECT 1}
                  old-stock: {title: Stock (old), dataSource: shop, query: SELECT 1, snapshot: {}}
                """);
        office.fire("daily", "filed");
        office.queue("snapshot", "old-stock");
        office.process();
        office.sql("""
                INSERT INTO execution (report, started_by, user_name, format, parameters, source, started_at, finished_at,
                                       query_ms, render_ms, row_count, byte_count, status, message)
                VALUES ('margins', 'viewer', 'ana', 'html', '{"year": "2026"}', 'live', '2027-01-04 07:10:00',
                        '2027-01-04 07:10:20', 14200, 5100, 20400, 3400000, 'done', NULL),
                       ('margins', 'oldLink', 'bo', 'pdf', '{"year": "2025"}', 'live', '2027-01-04 07:20:00',
                        '2027-01-04 07:20:30', 30000, 100, NULL, NULL, 'failed', 'the query took longer than 30s')
                """, "UPDATE usage_reach SET logged_since = '2027-01-01', known_since = '2026-11-01'");
        office.givePassword("ops");
        browser.open(office.console().url());
        browser.signIn("ops");

        browser.go("Usage");
        assertThat(browser.text()).contains("The log reaches back only to Fri 1 Jan", "query 22.1s", "render 2.6s");
        browser.inspect("usage");

        browser.go("margins");
        assertThat(browser.text()).containsSubsequence("old link", "30.0s", "longer than 30s", "viewer", "year: 2026");
        browser.type("Report", "");
        browser.press("Show");
        browser.inspect("usage-executions");

        browser.go("Unused reports");
        assertThat(browser.text())
                .contains("Uses are known only since Sun 1 Nov 2026", "2 reports", "Stock (old)", "still refreshed")
                .doesNotContain("Margins");
        browser.inspect("usage-unused");

        browser.type("Not used since", "lately");
        browser.press("Show");
        assertThat(browser.text()).contains("\"lately\"", "Mend the filter").doesNotContain("Stock (old)");
    }
}
