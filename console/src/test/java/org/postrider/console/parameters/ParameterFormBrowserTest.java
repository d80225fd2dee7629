package org.postrider.console.parameters;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.WithBrowser;
import org.postrider.model.text.Value;
import org.postrider.schema.table.Tables;
import org.postrider.testing.OneBoxReport;

/** Fills the parameter form in as people do, beside a report and in the editor. */
@Tag("long")
class ParameterFormBrowserTest extends WithBrowser {
    private static final String DEFINITIONS = """
            reports:
              orders:
                title: Orders
                dataSource: shop
                query: "SELECT CONCAT_WS('/', :day, :urgent, :note, COUNT(*)) AS said FROM shops WHERE id IN (:shops) AND 'France' IN (:countries)"
                parameters:
                  day: {type: date, prompt: Day, default: "{{lastMonth.start}}"}
                  until: {type: datetime, prompt: Until, optional: true}
                  countries: {prompt: Countries, multiple: true}
                  shops: {prompt: Shops, type: integer, multiple: true, choices: {query: "SELECT id, name FROM shops ORDER BY id"}}
                  best: {prompt: Best shop, type: integer, default: 1, choices: {query: "SELECT id, name FROM shops ORDER BY id"}}
                  urgent: {prompt: Urgent only, type: boolean, default: false}
                  note: {prompt: Note, optional: true}
              months:
                dataSource: shop
                query: "SELECT :month AS said"
                parameters:
                  year: {prompt: Year, type: integer, choices: [2026, 2027]}
                  month: {prompt: Month, type: integer, choices: {query: "SELECT :year * 100 + 1, 'January' UNION SELECT :year * 100 + 2, 'February'"}}
              slow:
                dataSource: shop
                query: "SELECT SUM(total) AS said FROM sales WHERE country IN (:countries)"
                parameters:
                  countries:
                    multiple: true
                    choices: {query: "SELECT country, CONCAT('In ', country) FROM sales, (SELECT SLEEP(1)) AS pause"}
            subscriptions:
              monthly: {report: months, owner: ana, parameters: {year: 2026, month: 202601}, deliver: {via: out}}
            """;

    @BeforeEach
    void moveIn() {
        Staff.moveInto(office);
        office.apply(DEFINITIONS);
    }

    @Test
    void everyKindOfFieldIsFilledInAndItsValuesStayRelativeInTheAddressAndTheSubscription() throws IOException {
        office.shop(
                "CREATE TABLE shops (id INT, name VARCHAR(40))",
                "INSERT INTO shops VALUES "
                        + IntStream.rangeClosed(1, 3_000)
                                .mapToObj(id -> "(" + id + ", '" + (id % 1_000 == 0 ? "Café " : "Shop ") + id + "')")
                                .collect(joining(", ")));
        open("bo", "/reports/orders");
        assertThat(browser.field("Day").getDomProperty("value")).isEqualTo("Start of last month");
        browser.choose("Relative date for Day", "Previous business day");
        browser.waitFor("Fri 1 Jan 2027");
        browser.type("Day", "yesterday");
        browser.type("Countries", "France, Germany\n");
        browser.waitFor("One value or several?");
        browser.type("Search Shops", "cafe");
        browser.type("Search Best shop", "cafe");
        browser.inspect("parameters-searching");
        browser.click("2 values: France · Germany");
        await().until(() -> browser.countShown(".chips button") == 2);
        browser.field("Search Best shop").sendKeys(" 2", Keys.ENTER);
        browser.field("Search Shops").sendKeys(Keys.TAB, Keys.SPACE, Keys.TAB, Keys.ARROW_DOWN, Keys.SPACE);
        browser.waitFor("2 of 3,000 selected: Café 1000 · Café 3000");
        browser.click("Yes");
        browser.go("View report");

        assertThat(query())
                .isEqualTo(
                        "parameters.best=2000&parameters.countries=France&parameters.countries=Germany"
                                + "&parameters.day=yesterday&parameters.shops=1000&parameters.shops=3000&parameters.urgent=true");
        assertThat(exported("orders")).contains("2027-01-03/1/2");
        browser.inspect("parameters");

        browser.go("Subscribe");
        browser.waitFor("Today that is Sun 3 Jan 2027");
        browser.inspect("parameters-editor");
        browser.go("Subscribe");
        assertThat(saved("bo-orders"))
                .containsOnlyKeys("day", "countries", "shops", "best", "urgent")
                .containsEntry("day", Value.of("{{yesterday}}"));
    }

    @Test
    void aChoiceThatIsBlankOrNullCanBeRunSharedAndSubscribed() {
        String choices =
                "<Prompt>%s</Prompt>%s<ValidValues><ParameterValues><ParameterValue><Value>x</Value></ParameterValue>"
                        + "<ParameterValue>%s<Label>(All)</Label></ParameterValue></ParameterValues></ValidValues>";
        office.write(
                "all.rdl",
                OneBoxReport.showing(
                                "=\"[\" & Parameters!A.Value & \"]\" & IsNothing(Parameters!A.Value) & IsNothing(Parameters!B.Value)")
                        .taking(
                                OneBoxReport.parameter(
                                        "A",
                                        "x",
                                        choices.formatted("Region", "<AllowBlank>true</AllowBlank>", "<Value/>")),
                                OneBoxReport.parameter(
                                        "B", "x", choices.formatted("Team", "<Nullable>true</Nullable>", "")))
                        .xml());
        office.apply("reports: {all: {rdl: all.rdl}}");
        open("bo", "/reports/all");
        browser.choose("Region", "(All)");
        browser.choose("Team", "(All)");
        browser.go("View report");
        assertThat(exported("all")).contains("[]FalseTrue");

        browser.go("Subscribe");
        browser.choose("Format", "csv");
        browser.go("Subscribe");
        browser.go("Change");
        browser.go("Save");
        office.fire("bo-all");
        office.process();
        assertThat(saved("bo-all")).containsOnly(entry("A", Value.of("")), entry("B", Value.NULL));
        assertThat(office.smtp.mails()).hasSize(1);
    }

    @Test
    void aStaleValueIsClearedThoughItsLabelStaysAndIsNeverSaved() {
        open("bo", "/reports/months/subscribe");
        browser.waitFor("Its choices follow from Year.");
        browser.choose("Year", "2026");
        browser.waitFor("February");
        browser.choose("Month", "February");
        browser.choose("Year", "2027");
        browser.waitFor("was cleared");
        assertThat(browser.field("Month").getDomProperty("value")).isEmpty();
        browser.go("Subscribe");
        browser.waitFor("Month: choose a value");

        browser.allowScripts(false);
        browser.choose("Month", "February");
        browser.choose("Year", "2026");
        browser.go("Subscribe");
        browser.waitFor("was cleared");
        browser.choose("Month", "January");
        browser.go("Subscribe");
        assertThat(saved("bo-months"))
                .containsOnly(entry("year", Value.of("2026")), entry("month", Value.of("202601")));
    }

    @Test
    void aSlowOrFailingListNeitherStopsTheRunNorTurnsIntoABox() {
        open("bo", "/reports/slow");
        browser.click("In USA");
        awaitAQueryForChoices();
        browser.click("In France");
        browser.go("View report");
        assertThat(exported("slow")).contains("718.16");

        office.shop("DROP TABLE sales");
        browser.click("In USA");
        browser.waitFor("The choices could not be fetched");
        assertThat(browser.text()).contains("In USA", "In France");
    }

    @Test
    void anOperatorRunsASubscriptionWithOtherChoices() throws IOException {
        open("ops", "/subscriptions/monthly");
        browser.go("Run with other values");
        browser.choose("Month", "February");
        browser.inspect("other-values");
        browser.go("Run");
        office.process();

        assertThat(office.files().values()).containsExactly("said 202602");
    }

    private void awaitAQueryForChoices() {
        await().pollInterval(Duration.ofMillis(20))
                .until(() -> !office.shop("SELECT 1 FROM information_schema.processlist WHERE state = 'User sleep'")
                        .isEmpty());
    }

    private void open(String user, String path) {
        office.givePassword(user);
        browser.open(office.console().url() + path);
        browser.signIn(user);
    }

    private static String query() {
        return URI.create(browser.url()).getRawQuery().replaceAll("&(?!parameters)[^&]*", "");
    }

    /** Opens the page's address as somebody else, to whom it was sent. */
    private String exported(String report) {
        return office.signedIn("ana")
                .get("/reports/" + report + "/export?format=csv&" + query())
                .is(200)
                .text();
    }

    private Map<String, Value> saved(String subscription) {
        return office.store()
                .transaction(Tables::catalog)
                .findSubscription(subscription)
                .orElseThrow()
                .parameters();
    }
}
