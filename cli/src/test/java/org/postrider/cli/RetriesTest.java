package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.postrider.queue.value.Status.DELIVERED;
import static org.postrider.queue.value.Status.DENIED;
import static org.postrider.queue.value.Status.FAILED;
import static org.postrider.queue.value.Status.PARTIAL;
import static org.postrider.queue.value.Status.RETRYING;
import static org.postrider.queue.value.Status.SKIPPED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.delivery.api.Outcome;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.testing.Ports;
import org.postrider.testing.ScriptedSmtp;

class RetriesTest extends OnEachStore {
    private static final String A = "a@example.com";
    private static final String B = "b@example.com";
    private static final String C = "c@example.com";

    @Test
    void aBusyMailServerIsTriedEveryFifteenMinutesUntilTheLimitAndAReplayMendsIt() {
        office.subscribe("daily: deliver: {via: mail, to: a@example.com}");
        office.smtp.answer(A, "451 busy");
        office.fire("daily");

        office.process();
        pass("14m");
        assertThat(office.last().message()).endsWith("451 busy; retry 1 of 2 at 2027-01-04T07:15:00Z");
        pass("1m");
        pass("15m");
        assertThat(office.last())
                .extracting(HistoryRecord::status, HistoryRecord::attempts)
                .containsExactly(FAILED, 3);

        office.smtp.acceptEverything();
        assertThat(office.run("replay --status failed")).isEqualTo("Replayed 1 of 1.\n");
        office.process();

        assertThat(office.statuses()).containsExactly(DELIVERED);
        assertThat(office.smtp.mails()).hasSize(1);
        assertThat(office.run("replay 1")).isEqualTo("Replayed 0 of 1; 1 was already delivered.\n");
    }

    @Test
    void eachRecipientGetsOneCopyAndAnEarlierRefusalStillMakesItPartial() {
        office.subscribe("daily: deliver: {via: mail, to: [a@example.com, b@example.com, c@example.com]}");
        office.smtp.answer(B, "550 gone");
        office.smtp.answer(C, "451 busy");
        office.fire("daily");
        office.process();

        office.smtp.acceptEverything();
        pass("15m");
        assertThat(office.last().status()).isEqualTo(PARTIAL);
        assertThat(office.last().message()).endsWith("b@example.com was refused earlier: 550 gone");
        assertThat(office.json("history --recipient B@example.com")
                        .get(0)
                        .get("recipients")
                        .findValuesAsString("status"))
                .containsExactly("delivered", "failed", "delivered");

        office.run("replay --subscription daily");
        office.process();
        assertThat(office.smtp.mails())
                .extracting(ScriptedSmtp.Mail::recipients)
                .containsExactly(List.of(A), List.of(C), List.of(B));
        assertThat(office.statuses()).containsExactly(DELIVERED);
    }

    @Test
    void aRetrySendsTheBytesOfTheFirstAttemptWithThePluginsNotes() {
        office.subscribe("daily: deliver: {via: plugin}");
        List<String> seen = new CopyOnWriteArrayList<>();
        office.plugin(notification -> {
            seen.add(notification.attempt() + " " + notification.userData() + " "
                    + notification.reports().get(0).render("csv").size());
            notification.userData().put("upload", "7");
            notification.setStatus("uploading");
            return switch (notification.attempt()) {
                case 1 -> throw new IllegalStateException("oops");
                case 2 -> new Outcome.Retry("later", Optional.of(Duration.ofHours(1)));
                default -> new Outcome.Delivered("ok");
            };
        });
        office.fire("daily");
        office.process();
        assertThat(office.last().message())
                .startsWith("uploading: the plugin threw java.lang.IllegalStateException: oops");

        office.shop("DELETE FROM sales");
        pass("1m");
        pass("59m");
        assertThat(office.last().status()).isEqualTo(RETRYING);
        pass("1m");

        assertThat(seen).containsExactly("1 {} 45", "2 {upload=7} 45", "3 {upload=7} 45");
        office.run("show run 1 --out " + office.folder.resolve("out"));
        assertThat(office.files()).containsExactly(entry("sales.csv", "country,total USA,523.06 France,195.10"));
    }

    @ParameterizedTest
    @CsvSource({"'{maxFileSize: 10B}', more than history.maxFileSize", "'{keepFiles: 1h}', no longer kept"})
    void aFileThatWasNotKeptIsQueriedAgainAndTheRecordSaysSo(String history, String why) {
        office.configure("history", history);
        office.subscribe("daily: deliver: {via: mail, to: a@example.com}");
        office.smtp.answer(A, "550 gone");
        office.fire("daily");
        office.process();

        office.smtp.acceptEverything();
        pass("2h");
        office.run("replay 1");
        office.process();

        assertThat(office.last().message()).contains("accepted it", "queried again", why);
    }

    @Test
    void aRunQueriesOnceForAllItsDestinationsAndFormats() {
        office.apply(Office.SALES.replace("SELECT country, total", "SELECT UUID() AS id, total") + """
                subscriptions:
                  daily: {report: sales, owner: ana, deliver: [{via: out}, {via: out}, {via: out}, {via: out, options: {delimiter: ;}}]}
                """);
        office.fire("daily");
        office.process();

        assertThat(office.files()).hasSize(4);
        assertThat(office.files().values().stream()
                        .map(text -> text.replace(';', ','))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aWrongQueryFailsAtOnceAndAReplayUsesTheMendedOne() {
        office.apply(Office.SALES.replace("FROM sales", "FROM salez")
                + "subscriptions: {daily: {report: sales, owner: ana, deliver: [{via: out}, {via: out}]}}");
        office.fire("daily");
        office.process();
        assertThat(office.history())
                .hasSize(2)
                .allMatch(it -> it.status() == FAILED
                        && it.attempts() == 1
                        && it.message().contains("salez"));

        office.apply(Office.SALES);
        office.run("replay --status failed");
        office.process();

        assertThat(office.files()).containsOnlyKeys("sales.csv", "sales_1.csv");
        assertThat(office.json("show run 1").at("/versions/report").asInt()).isEqualTo(2);
    }

    @Test
    void aDataSourceThatIsDownIsRetriedWithTheDefinitionThatTheRunPinned() {
        String working = office.wiring()
                .configuration()
                .dataSources()
                .get("shop")
                .get()
                .url()
                .reveal();
        office.configure(
                "dataSources", "{shop: " + Office.login("jdbc:mysql://127.0.0.1:" + Ports.free() + "/shop") + "}");
        office.subscribe("daily: deliver: {via: out}");
        office.fire("daily");
        office.process();
        assertThat(office.statuses()).containsExactly(RETRYING);

        office.configure("dataSources", "{shop: " + Office.login(working) + "}");
        office.apply(Office.SALES.replace("country, total", "total"));
        pass("15m");

        assertThat(office.files()).containsExactly(entry("sales.csv", "country,total USA,523.06 France,195.10"));
    }

    @Test
    void permissionIsCheckedAgainForARetry() {
        office.subscribe("daily: deliver: {via: mail, to: a@example.com}");
        office.smtp.answer(A, "451 busy");
        office.fire("daily");
        office.process();

        office.smtp.acceptEverything();
        office.apply("users: {ana: {disabled: true}}");
        pass("15m");

        assertThat(office.statuses()).containsExactly(DENIED);
        assertThat(office.smtp.mails()).isEmpty();
    }

    @Test
    void aWaitingRetryBlocksNothingAndNeverOverwritesANewerFile() throws IOException {
        office.subscribe("daily: deliver: {via: out, writeMode: overwrite}");
        Path away = Files.move(office.folder.resolve("out"), office.folder.resolve("away"));
        office.fire("daily");
        office.process();

        Files.move(away, office.folder.resolve("out"));
        office.shop("DELETE FROM sales WHERE country = 'USA'");
        clock.advance(Duration.ofMinutes(1));
        office.fire("daily");
        office.process();
        pass("15m");

        assertThat(office.statuses()).containsExactly(SKIPPED, DELIVERED);
        assertThat(office.files()).containsExactly(entry("sales.csv", "country,total France,195.10"));
    }

    @Test
    void disabledUsersGetNoMailAndEmptyReportsCanBeSkipped() {
        office.subscribe(
                "both: deliver: {via: mail, to: [a@example.com, B@example.com]}",
                "empty: skipIfEmpty: true, deliver: {via: out}");
        office.apply("users: {bo: {email: b@example.com, disabled: true}}");
        office.shop("DELETE FROM sales");

        office.fire("both", "empty");
        office.process();

        assertThat(office.statuses()).containsExactly(DELIVERED, SKIPPED);
        assertThat(office.smtp.asked()).containsExactly(A);
        assertThat(office.files()).isEmpty();
    }

    @Test
    void aMailThatTheServerTurnsDownFailsWithItsWords() {
        office.subscribe("daily: deliver: {via: mail, to: a@example.com}");
        office.smtp.answer(ScriptedSmtp.MESSAGE, "554 5.7.1 looks like spam");
        office.fire("daily");
        office.process();

        assertThat(office.last().status()).isEqualTo(Status.FAILED);
        assertThat(office.last().message()).contains("554 5.7.1 looks like spam");
    }

    @Test
    void oneDestinationsFormatsHoldTheSameRows() {
        office.apply(Office.SALES.replace("SELECT country,", "SELECT UUID() AS run,")
                + "subscriptions: {daily: {report: sales, owner: ana, deliver: {via: out, format: [csv, json]}}}");
        office.fire("daily");
        office.process();

        assertThat(office.files().get("sales.json"))
                .contains(office.files().get("sales.csv").split("[ ,]", -1)[2]);
    }
}
