package org.postrider.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.admin.fixture.AdminFixture.failed;
import static org.postrider.admin.fixture.AdminFixture.record;
import static org.postrider.admin.fixture.AdminFixture.subscription;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.postrider.admin.fixture.AdminFixture;
import org.postrider.admin.fixture.WithAdmin;
import org.postrider.delivery.api.Outcome;
import org.postrider.model.definition.Action;
import org.postrider.model.definition.EventType;
import org.postrider.queue.debt.HistoryPruning;
import org.postrider.queue.table.History;
import org.postrider.queue.value.DueRange;
import org.postrider.queue.value.HistoryFilter;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.NewEvent;
import org.postrider.queue.value.NewRecord;
import org.postrider.queue.value.Origin;
import org.postrider.queue.value.Status;
import org.postrider.queue.value.Subject;
import org.postrider.schema.Migrations;
import org.postrider.schema.value.Finding;

class DebtsTest extends WithAdmin {
    private static final HistoryFilter OWED = HistoryFilter.builder().owed(true).build();
    private static final Action DAILY = new Action(EventType.SUBSCRIPTION, "daily");
    private static final String GONE = "550 no such user";

    @Test
    void eachCustomerOfABurstIsOwedUntilTheirOwnMailArrives() {
        invoices("a", "b", "c", "d", "e");
        Stream.of("a", "b", "c").forEach(name -> office.smtp.answer(name + "@example.com", GONE));
        run("invoices");

        assertThat(failures()).singleElement().satisfies(it -> {
            assertThat(it.count()).isEqualTo(3);
            assertThat(it.message())
                    .startsWith("invoices via mail: 3 of 5 failed, the latest due 2027-01-04T07:00:00Z (record ");
        });

        office.smtp.acceptEverything();
        invoices("b", "d");
        run("invoices");
        assertThat(owed()).extracting(HistoryRecord::target).containsExactly("a@example.com", "c@example.com");

        office.replay(OWED);
        office.process();
        assertThat(failures()).isEmpty();
    }

    @Test
    void differentReasonsAreDifferentFindingsAndACauseSelectsItsOwnRecords() {
        invoices("a", "b", "c");
        office.smtp.answer("a@example.com", GONE);
        office.smtp.answer("b@example.com", "552 mailbox is full");
        office.smtp.answer("c@example.com", GONE);
        run("invoices");

        Health.Survey survey = office.health().survey(SiteStatus.read(office.store()));
        assertThat(survey.debts().keySet()).extracting(Finding::count).containsExactlyInAnyOrder(2L, 1L);

        String cause = survey.debts().values().stream()
                .filter(it -> it.count() == 2)
                .findFirst()
                .orElseThrow()
                .cause()
                .id();
        office.dismiss(HistoryFilter.builder().cause(cause).build());
        assertThat(owed()).extracting(HistoryRecord::target).containsExactly("b@example.com");
    }

    @Test
    void aPartialMailIsOwedToEachWhoLacksItUntilEachHasHadALaterOne() {
        office.subscribe("daily: deliver: {via: mail, to: [a@example.com, b@example.com, c@example.com]}");
        office.smtp.answer("b@example.com", GONE);
        office.smtp.answer("c@example.com", GONE);
        run("daily");
        office.smtp.acceptEverything();

        office.subscribe("daily: deliver: {via: mail, to: [a@example.com, B@example.com]}");
        run("daily");
        assertThat(owedIds()).containsExactly(1L);

        office.subscribe("daily: deliver: {via: mail, to: [c@example.com, d@example.com]}");
        office.smtp.answer("d@example.com", GONE);
        run("daily");
        assertThat(owedIds()).containsExactly(3L);
    }

    @Test
    void onlyTheSameParameterValuesSettleADebt() {
        byDay("");
        office.smtp.answer("cfo@example.com", GONE);
        runDue("2027-01-01T07:00:00Z");
        office.smtp.acceptEverything();

        runDue("2027-01-02T07:00:00Z");
        assertThat(owedIds()).containsExactly(1L);

        office.queue(new NewEvent("subscription", "daily", "{\"day\": \"2026-12-31\"}", null, null, null, null));
        office.process();
        assertThat(owedIds()).isEmpty();
    }

    @Test
    void aFileIsSettledByTheSameFileOrTheNextOfItsNumberedSeries() {
        office.write("out/blocked", "a file, where a folder should be");
        office.subscribe(
                "daily: deliver: [{via: out, path: blocked, name: one, writeMode: none}, {via: out, path: blocked, name: two}]");
        run("daily");
        Stream.generate(() -> "15m").limit(4).forEach(office::pass);
        assertThat(owedIds()).containsExactly(1L, 2L);

        assertThat(office.folder.resolve("out/blocked").toFile().delete()).isTrue();
        office.subscribe(
                "daily: deliver: [{via: out, path: blocked, name: one, writeMode: overwrite}, {via: out, path: blocked, name: other}]");
        run("daily");
        assertThat(owedIds()).containsExactly(2L);
    }

    @Test
    void aRetryThatGivesUpAfterALaterRunHasArrivedOwesNothing() {
        office.subscribe("daily: deliver: {via: mail, to: a@example.com}");
        office.smtp.answer("a@example.com", "451 busy");
        run("daily");
        office.smtp.acceptEverything();
        run("daily");
        assertThat(failures()).isEmpty();

        office.smtp.answer("a@example.com", GONE);
        office.pass("15m");

        assertThat(office.statuses()).containsExactly(Status.FAILED, Status.DELIVERED);
        assertThat(failures()).isEmpty();
    }

    @Test
    void neitherAReplayThatIsCancelledNorDisablingTheSubscriptionSettlesADebt() {
        office.subscribe("daily: deliver: {via: mail, to: a@example.com}");
        office.smtp.answer("a@example.com", GONE);
        run("daily");

        office.replay(failed());
        assertThat(failures())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains(GONE)
                .endsWith("its replay is queued");

        office.cancel(subscription("daily"));
        office.subscribe("daily: disabled: true, deliver: {via: out}");
        office.pass("72h");
        assertThat(owedIds()).containsExactly(1L);

        assertThat(office.dismiss(record(1)).done()).containsExactly(1L);
        assertThat(failures()).isEmpty();
    }

    @Test
    void aFiltersReplayLeavesADismissedRecordAloneAndItsIdDoesNot() {
        invoices("a");
        office.smtp.answer("a@example.com", GONE);
        run("invoices");
        office.dismiss(failed());

        assertThat(office.replay(failed()).describe("Replayed"))
                .isEqualTo("Replayed 0 of 1; 1 was dismissed, which takes an id.");

        office.replay(record(office.last().id()));
        office.process();
        assertThat(owed()).hasSize(1);
    }

    @Test
    void aJobsFailureIsSettledByALaterSuccessAndNotByBeingQueuedAgain() {
        office.apply("jobs: {load: {steps: [{name: copy, dataSource: staging, sql: 'DELETE FROM stage'}]}}");
        office.queue("job", "load");
        office.process();

        office.replay(failed());
        office.process();
        assertThat(owedIds()).containsExactly(1L, 2L);

        office.shop("CREATE TABLE stage (n INT)");
        office.queue("job", "load");
        office.process();
        assertThat(owedIds()).isEmpty();
    }

    @Test
    void aDeniedRunIsSettledByADeliveredOneWithTheValuesThatItWouldHaveHad() {
        byDay("");
        office.apply("users: {ana: {email: ana@example.com}}");
        runDue("2027-01-01T07:00:00Z");
        assertThat(office.statuses()).containsExactly(Status.DENIED);

        byDay("");
        runDue("2027-01-02T07:00:00Z");
        assertThat(owedIds()).containsExactly(1L);

        runDue("2027-01-01T09:00:00Z");
        assertThat(owedIds()).isEmpty();
    }

    @Test
    void aStretchOfMissedDaysIsOwedUntilEachHasArrived() {
        byDay("schedule: {daily: {at: '07:00'}, zone: UTC}, ");
        miss("2027-01-01T07:00:00Z", 3, "2027-01-03T07:00:00Z");

        runDue("2027-01-02T07:00:00Z");
        assertThat(owedIds()).containsExactly(1L);

        office.replay(OWED);
        office.process();
        assertThat(office.subjects()).containsExactly("2027-01-01", "2026-12-31", "2027-01-02");
        assertThat(owedIds()).isEmpty();
    }

    @Test
    void missedTimesWithoutValuesOfTheirOwnAreSettledByTheNextRun() {
        office.subscribe("daily: schedule: {daily: {at: '07:00'}, zone: UTC}, deliver: {via: out}");
        miss("2027-01-01T07:00:00Z", 3, "2027-01-03T07:00:00Z");
        assertThat(owedIds()).containsExactly(1L);

        run("daily");
        assertThat(owedIds()).isEmpty();
    }

    @Test
    void troubleWithAnUndefinedNameLapsesAfterADayOrIsSettledByItsReplay() {
        office.queue("subscription", "daily");
        office.queue("subscription", "nosuch");
        office.queue("nonsense", null);
        office.process();
        office.subscribe("daily: deliver: {via: out}");

        office.pass("23h");
        assertThat(owedIds()).containsExactly(1L, 2L, 3L);
        office.pass("2h");
        assertThat(owedIds()).containsExactly(1L);

        office.replay(OWED);
        office.process();
        assertThat(owedIds()).isEmpty();
    }

    @Test
    void pruningKeepsWhatIsOwedEvenIfNobodyHasLookedYet() {
        invoices("a", "b", "c");
        office.smtp.answer("a@example.com", GONE);
        office.smtp.answer("b@example.com", GONE);
        run("invoices");
        office.smtp.acceptEverything();
        invoices("b");
        run("invoices");
        clock.advance(Duration.ofDays(400));

        prune();
        assertThat(office.history()).extracting(HistoryRecord::target).containsExactly("a@example.com");

        office.dismiss(OWED);
        prune();
        assertThat(
                        office.sql(
                                "SELECT id FROM history UNION ALL SELECT id FROM booked_record UNION ALL SELECT id FROM debt_part"))
                .isEmpty();
    }

    @Test
    void whatHadClearedBeforeTheUpgradeStaysClearedAndTheRestIsOwed() {
        byDay("");
        office.subscribe("retired: deliver: {via: plugin}");
        office.plugin(notification -> new Outcome.Failed("no"));
        office.smtp.answer("cfo@example.com", GONE);
        runDue("2027-01-01T07:00:00Z");
        office.smtp.acceptEverything();
        runDue("2027-01-02T07:00:00Z");
        office.smtp.answer("cfo@example.com", GONE);
        runDue("2027-01-03T07:00:00Z");
        office.smtp.acceptEverything();
        runDue("2026-12-01T07:00:00Z");
        run("retired");
        office.subscribe("retired: disabled: true, deliver: {via: plugin}");
        clock.advance(Duration.ofDays(2));

        // The second time is as after a kill, with the tables there already.
        office.sql("DROP TABLE booked_record", "DROP TABLE debt", "DROP TABLE debt_part", "DROP TABLE debt_book");
        for (int time = 0; time < 2; time++) {
            office.sql("DELETE FROM schema_history WHERE LENGTH(version) > 1");
            Migrations.migrate(office.location());
        }
        office.sql("UPDATE debt_book SET opened_at = '2027-01-06 07:00:00'");

        assertThat(owedIds()).containsExactly(3L);
    }

    @Test
    void aRunThatFailedBeforeItHadDeliveriesIsSettledByItsReplay() {
        office.subscribe(
                "daily: forEach: {dataSource: shop, query: SELECT email FROM people}, deliver: {via: mail, to: '{{row.email}}'}");
        run("daily");
        assertThat(owedIds()).containsExactly(1L);

        office.shop("CREATE TABLE people (email VARCHAR(20))", "INSERT INTO people VALUES ('a@example.com')");
        office.smtp.answer("a@example.com", GONE);
        office.replay(OWED);
        office.process();

        assertThat(owed()).extracting(HistoryRecord::target).containsExactly("a@example.com");
        assertThat(office.sql("SELECT id FROM debt")).hasSize(1);
    }

    @Test
    void aReasonsIdsDoNotSplitItsFinding() {
        invoices("a", "b");
        office.smtp.answer("a@example.com", "550 refused, id x7Fq-mxa");
        office.smtp.answer("b@example.com", "550 refused, id k2Zr-mxb");
        run("invoices");

        assertThat(failures()).extracting(Finding::count).containsExactly(2L);
    }

    @Test
    void aFindingCountsOutOfItsOwnChannelsDeliveries() {
        office.subscribe(
                "daily: deliver: [{via: mail, to: a@example.com}, {via: mail, to: b@example.com}, {via: out}]");
        office.smtp.answer("a@example.com", GONE);
        run("daily");

        assertThat(failures())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("1 of 2 failed");
    }

    @Test
    void timesWhoseReplayCameToNothingAreQueuedAgainAndNoOthers() {
        byDay("schedule: {daily: {at: '07:00'}, zone: UTC}, ");
        miss("2027-01-01T07:00:00Z", 3, "2027-01-03T07:00:00Z");
        office.replay(record(1));
        office.process();
        office.replay(OWED);
        assertThat(office.replay(OWED).describe("Replayed")).endsWith("1 was replayed already.");
        assertThat(office.cancel(subscription("daily")).events()).hasSize(2);

        office.replay(OWED);
        office.process();

        assertThat(office.subjects()).containsExactly("2027-01-02", "2026-12-31", "2027-01-01");
        assertThat(owedIds()).isEmpty();
    }

    @Test
    void aFreshReplaySettlesNoOtherRecordOfItsRun() {
        office.subscribe(
                "daily: deliver: [{via: mail, to: a@example.com, subject: one}, {via: mail, to: a@example.com, subject: two}]");
        office.smtp.answer("a@example.com", GONE);
        run("daily");
        office.smtp.acceptEverything();

        new ReplayOperation(office.select(record(2)), true).replay();
        assertThat(office.last().rowCount()).isNull();
        office.process();

        assertThat(owedIds()).containsExactly(1L);
    }

    @Test
    void aReplayUnderANameThatHasBecomeAnAliasTakesTheDebtOver() {
        office.queue("subscription", "old");
        office.process();
        office.subscribe("daily: aliases: [old], deliver: {via: out}");

        office.replay(OWED);
        office.process();

        assertThat(office.files()).hasSize(1);
        assertThat(owedIds()).isEmpty();
    }

    @Test
    void oldDebtsCrowdNeitherANewOneNorAnotherFindingOffThePage() {
        office.subscribe("a: deliver: {via: mail, to: a@example.com}", "b: deliver: {via: mail, to: b@example.com}");
        office.smtp.answer("a@example.com", GONE);
        office.smtp.answer("b@example.com", "552 mailbox is full");
        run("a");
        clock.advance(Duration.ofHours(1));
        run("b");

        assertThat(office.health().survey(SiteStatus.read(office.store())).causes(1))
                .extracting(alike -> alike.get(0).subject())
                .contains("the agent", "b via mail")
                .doesNotContain("a via mail");
    }

    private void invoices(String... customers) {
        String rows = Stream.of(customers)
                .map(name -> "SELECT '" + name + "@example.com' AS email")
                .collect(Collectors.joining(" UNION ALL "));
        office.subscribe("invoices: forEach: {dataSource: shop, query: \"" + rows
                + "\"}, deliver: {via: mail, to: '{{row.email}}'}");
    }

    private void byDay(String keys) {
        office.apply(AdminFixture.SALES + """
                  day: {dataSource: shop, query: SELECT 1, viewers: [finance], parameters: {day: {type: date, default: "{{yesterday}}"}}}
                subscriptions:
                  daily: {report: day, owner: ana, %sdeliver: {via: mail, to: cfo@example.com, subject: "{{param.day}}"}}
                """.formatted(keys));
    }

    /** Stores the record that the agent does after an outage. */
    private void miss(String first, int count, String last) {
        var origin = Origin.unqueued(
                DAILY.type().label(), DAILY.name(), Instant.parse(first).atZone(ZoneOffset.UTC));
        var missed = new NewRecord.Settled(
                origin, Subject.of(DAILY), Status.MISSED, "missed", new DueRange(count, Instant.parse(last)), null);
        office.store().execute(tables -> History.in(tables).add(List.of(missed)));
    }

    private void prune() {
        assertThat(HistoryPruning.begin(office.store(), clock.instant().minus(Duration.ofDays(30)))
                        .step())
                .isFalse();
    }

    private void run(String subscription) {
        office.fire(subscription);
        office.process();
    }

    private void runDue(String due) {
        office.queue(NewEvent.of(DAILY, Instant.parse(due)));
        office.process();
    }

    private List<Finding> failures() {
        return office.findings(Finding.Kind.FAILURE);
    }

    /** Oldest first. The findings must count the same. */
    private List<HistoryRecord> owed() {
        List<Long> ids = Selection.ids(office.store(), OWED);
        assertThat(failures().stream().mapToLong(Finding::count).sum()).isEqualTo(ids.size());
        return office.history().stream().filter(it -> ids.contains(it.id())).toList();
    }

    private List<Long> owedIds() {
        return owed().stream().map(HistoryRecord::id).toList();
    }
}
