package org.postrider.console.pages;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.FormElement;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.postrider.console.fixture.NightlyLoad;
import org.postrider.console.fixture.Staff;
import org.postrider.console.fixture.Visitor;
import org.postrider.console.fixture.WithConsole;
import org.postrider.model.definition.Job;
import org.postrider.queue.value.Status;
import org.postrider.schema.value.Pause;

class JobRunPagesTest extends WithConsole {
    private NightlyLoad load;
    private Visitor ops;

    @BeforeEach
    void moveIn() {
        Staff.moveInto(office);
        load = new NightlyLoad(office);
        ops = office.signedIn("ops");
    }

    @Test
    void aFailedRunShowsEachStepItsOutputAsTextAndWhatNeverRan() throws IOException {
        load.fail();

        Document page = page("/runs/1");

        assertThat(page.select(".steps > li b").eachText()).containsExactly("fetch", "load", "marts");
        assertThat(page.select(".steps > li .pill").eachText()).containsExactly("done", "failed", "never ran");
        assertThat(page.select(".steps > li").get(1).text()).contains("exit code 3");
        assertThat(page.select(".output").eachText().get(1))
                .contains("loading 100 rows", "<script>alert(1)</script> is no number");
        assertThat(page.select("main script")).isEmpty();
        assertThat(page.select("#values dd").eachText()).containsExactly("2027-01-03", "100", "production");
        assertThat(page.text()).doesNotContainIgnoringCase("attempt").doesNotContain(NightlyLoad.SECRET);
        Visitor.Answer download = ops.get("/runs/1/output").is(200);
        assertThat(download.header("Content-Type")).startsWith("text/plain");
        assertThat(download.text())
                .containsSubsequence("== fetch", "fetched 2027-01-03", "== done", "== load", "<script>", "== failed");
    }

    @Test
    void aCallerAndTheRunsThatItCalledLinkToEachOther() {
        load.run("nightly");

        Elements called = page("/runs/1").select(".called a");

        assertThat(called.eachText()).containsExactly("dims", "facts");
        assertThat(page(called.attr("href")).select(".verdict a[href=/runs/1]").text())
                .isEqualTo("run 1 of nightly");
        assertThat(page(called.attr("href") + "/go-on?step=build").text()).contains("does not go on with it");
    }

    @Test
    void goingOnStartsOneRunWithTheSameDueTimeAndValuesHoweverManyConfirm() throws IOException {
        office.write("work/broken", "");
        ops.submit("/jobs/nightly", "parameters.rows", "7", "due", "2027-01-02T02:30");
        office.process();
        Files.delete(office.folder.resolve("work/broken"));
        String link = page("/runs/1").select(".steps a.main").attr("href");
        FormElement mine = page(link).expectForm("main form");
        FormElement another = page(link).expectForm("main form");

        ops.send(mine);
        assertThat(ops.follow(ops.send(mine)).select(".notice").text()).contains("It goes on from step \"load\"");
        assertThat(ops.follow(ops.send(another)).select(".notice.bad").text()).contains("replayed already");
        office.process();

        assertThat(office.statuses()).containsExactly(Status.FAILED, Status.DONE, Status.DONE, Status.DONE);
        assertThat(page("/runs/2").select("#values dd").eachText()).containsExactly("2027-01-01", "7", "production");
        assertThat(page("/runs/2").select(".untried b").eachText()).containsExactly("fetch");
        assertThat(page(link).text()).contains("This run was replayed already");
    }

    @Test
    void aRunThatHasSucceededCanGoOnTooAfterAWarning() {
        load.run("facts");
        clock.advance(Duration.ofHours(2));
        Document question = page("/runs/1/go-on?step=build");

        ops.send(question.expectForm("main form"));
        Visitor.Answer again = ops.send(question.expectForm("main form"));
        office.process();

        assertThat(question.text()).contains("has succeeded, so its steps would run a second time");
        assertThat(office.history())
                .hasSize(2)
                .extracting(it -> it.origin().due())
                .containsOnly(office.last().origin().due());
        assertThat(ops.get(again.header("Location")).header("Location")).isEqualTo("/runs/2");
    }

    @Test
    void itSaysWhyARunCannotGoOn() throws IOException {
        load.fail();
        office.pause(Pause.Scope.JOB, "nightly");
        Document paused = page("/runs/1/go-on?step=load");
        office.resume(Pause.Scope.JOB, "nightly");
        office.apply(NightlyLoad.DEFINITIONS.replace("name: marts", "name: cubes"));

        assertThat(paused.text()).contains("resume it first");
        assertThat(paused.select("main button")).isEmpty();
        assertThat(page("/runs/1/go-on?step=marts").text()).contains("has no step \"marts\"");
        assertThat(page("/runs/1/go-on?step=load").text()).contains("The job has changed since");
    }

    @Test
    void aRunningStepShowsItsOutputSoFarAndCanBeCancelled() throws IOException {
        office.queue("job", "nightly");
        var held = load.hold();
        try (held) {
            office.processor().start();
            await().untilAsserted(() -> assertThat(ops.get("/runs/1").text()).contains("loading 100 rows"));
            Document page = page("/runs/1");
            assertThat(page.select(".steps .pill").eachText()).containsExactly("done", "running", "not run yet");
            assertThat(page("/runs/1/go-on?step=load").text()).contains("has not ended");
            assertThat(ops.get("/runs/1/output").text()).endsWith("== still running\n");

            ops.send(page.expectForm(".verdict form"));

            await().untilAsserted(() -> {
                clock.advance(Duration.ofMillis(200));
                assertThat(office.statuses()).containsExactly(Status.CANCELLED);
            });
        }
        assertThat(page("/runs/1").select(".untried b").eachText()).containsExactly("marts");
    }

    @Test
    void megabytesOfOutputGiveASmallPageAndAWholeDownload() {
        office.apply("jobs: {noisy: {steps: ["
                + IntStream.range(0, 7)
                        .mapToObj(i -> "{name: s" + i + ", host: here, run: [seq, '120000']}")
                        .collect(joining(", "))
                + "]}}");
        load.run("noisy");

        Visitor.Answer page = ops.get("/runs/1");

        assertThat(page.text()).hasSizeLessThan(60_000);
        assertThat(page.html().select(".output").eachText())
                .hasSize(7)
                .allMatch(it -> it.matches("(?s)\\d{6}\\s.*120000"));
        assertThat(ops.get(page.html()
                                .select("a:contains(Show it from the start)")
                                .attr("href"))
                        .text()
                        .lines())
                .hasSize(120_002);
        assertThat(ops.get("/runs/1/output").text().lines().count()).isEqualTo(7 * 120_002);
    }

    @Test
    @Tag("long")
    void tenThousandTriesAreShownFiftyAtATime() {
        load.run("rates");
        for (int from = 2; from <= Job.MOST_TRIES; from += 1_000) {
            office.sql("INSERT INTO step (record_id, number, name, node, started_at) VALUES "
                    + IntStream.range(from, Math.min(from + 1_000, Job.MOST_TRIES + 1))
                            .mapToObj(number -> "(1, " + number + ", 'fetch', 'n', '2027-01-04 07:00:00')")
                            .collect(joining(", ")));
        }

        office.sql(
                "INSERT INTO attempt (record_id, number, node, started_at, finished_at, status, message) SELECT 1, number, node, started_at, started_at, 'done', 'it has ended' FROM step WHERE number > 1");
        Document latest = page("/runs/1");
        Document earlier = page(latest.select("[rel=prev]").attr("href"));

        assertThat(latest.select(".steps > li")).hasSize(50);
        assertThat(latest.select(".steps > li").last().text()).contains("Try 10,000");
        assertThat(earlier.select(".steps > li").last().text()).contains("Try 9,950");
        assertThat(ops.get("/runs/1/output")
                        .text()
                        .lines()
                        .filter(it -> it.startsWith("== fetch"))
                        .count())
                .isEqualTo(Job.MOST_TRIES);
    }

    private Document page(String path) {
        return ops.get(path).is(200).html();
    }
}
