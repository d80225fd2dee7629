package org.postrider.console.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.console.fixture.Publishers.dataSet;
import static org.postrider.console.fixture.Publishers.report;
import static org.postrider.console.fixture.Publishers.shown;
import static org.postrider.console.fixture.Publishers.withDataSet;
import static org.postrider.console.publishing.Uploader.address;
import static org.postrider.console.publishing.Uploader.notice;
import static org.postrider.console.publishing.Uploader.verdict;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.postrider.admin.DraftStore;
import org.postrider.console.fixture.Publishers;
import org.postrider.console.fixture.Visitor;
import org.postrider.console.fixture.WithConsole;

/** Drafts and versions, on each kind of database. */
class DraftsTest extends WithConsole {
    private Uploader pat;

    @BeforeEach
    void signIn() {
        Publishers.moveInto(office);
        pat = new Uploader(office.signedIn("pat"));
    }

    @Test
    void aDraftIsItsPublishersOnEveryConsoleUntilItExpires() {
        Document draft = pat.upload("/Finance", "Sales.rdl", report("Best"));
        var elsewhere = new Uploader(pat.visitor().at(office.secondConsole()));

        assertThat(verdict(elsewhere.page(address(draft)))).startsWith("Ready to publish");
        office.signedIn("root").get(address(draft)).is(404);
        pat.visitor().get("/reports/Sales").is(404);

        assertThat(notice(elsewhere.press(draft, "Publish"))).isEqualTo("Published /Finance/Sales (new).");
        assertThat(notice(pat.press(draft, "Publish"))).isEqualTo("Published /Finance/Sales (new).");
        assertThat(office.sql("SELECT action FROM audit WHERE action = 'publish'"))
                .hasSize(1);

        Document late = pat.upload("/Finance", "Sales.rdl", report("Late"));
        office.pass("2h");
        assertThat(pat.visitor().get(address(late)).is(404).text()).contains("has expired");
        assertThat(office.store().<Integer>transaction(tables -> tables.drafts().prune(10)))
                .isOne();
        assertThat(shown(office, "Sales")).isEqualTo("Best USA");
    }

    @Test
    void versionsAreComparedDownloadedAndRestoredWithTheirDataSets() {
        String rdl = withDataSet(report("One"), "Rows");
        pat.publish("/Finance", "Sales.rdl", rdl, "Rows.rsd", dataSet("Peru"));
        Document draft =
                pat.add(pat.page("/reports/Sales/versions"), "report", "Sales (copy 2).rdl", rdl.replace("One", "Two"));
        pat.press(pat.add(draft, "files", "rows.RSD", dataSet("Chad")), "Publish");
        assertThat(shown(office, "Sales")).isEqualTo("Two Chad");

        Document compared = pat.page("/reports/Sales/versions?from=1&to=2");
        assertThat(compared.select(".difference .bad").text()).contains("One", "Peru");
        assertThat(compared.select(".difference .good").text()).contains("Two", "Chad");
        assertThat(pat.visitor().get("/reports/Sales/versions/1").is(200).text())
                .isEqualTo(rdl);
        assertThat(pat.visitor().get("/reports/Sales/versions/1?file=Rows.rsd").text())
                .isEqualTo(dataSet("Peru"));

        pat.press(pat.press(compared, "Restore version 1"), "Publish");

        assertThat(shown(office, "Sales")).isEqualTo("One Peru");
        assertThat(pat.page("/reports/Sales/versions").select(".version b").eachText())
                .containsExactly("Version 3", "Version 2", "Version 1");
        assertThat(office.audit())
                .contains(
                        "pat@console draft in /Finance: the upload of Rows.rsd, Sales.rdl",
                        "pat@console download report \"Sales\", version 1: Sales.rdl",
                        "(replaced), from version 1 of /Finance/Sales");
    }

    @Test
    @Tag("long")
    void anImageOfNearlyTheLargestSizeIsKeptWhole() throws IOException {
        var noise = new BufferedImage(1_800, 1_800, BufferedImage.TYPE_3BYTE_BGR);
        new Random(1).nextBytes(((DataBufferByte) noise.getRaster().getDataBuffer()).getData());
        var png = new ByteArrayOutputStream();
        ImageIO.write(noise, "png", png);
        String rdl = report("Best")
                .replace(
                        "</ReportItems>",
                        "<Image Name=\"Logo\"><Source>External</Source><Value>logo.png</Value></Image></ReportItems>");
        assertThat(png.size()).isBetween(9_500_000, 9_990_000);

        Visitor.Answer sent = pat.send(
                pat.page("/folders/%2FFinance/publish"),
                "files",
                Map.of("Sales.rdl", rdl.getBytes(UTF_8), "logo.png", png.toByteArray()));

        assertThat(notice(pat.press(pat.visitor().follow(sent), "Publish"))).startsWith("Published");
        assertThat(pat.visitor()
                        .get("/reports/Sales/versions/1?file=logo.png")
                        .is(200)
                        .response()
                        .body())
                .isEqualTo(png.toByteArray());
    }

    @Test
    void onlyTheNewestDraftsAreKeptAndTheyGoWithTheirUser() {
        for (int i = 0; i <= DraftStore.MOST_FOR_A_USER; i++) {
            pat.upload("/Finance", "Rows" + i + ".rsd", dataSet("Peru"));
            office.pass("1s");
        }
        assertThat(office.sql("SELECT origin FROM draft"))
                .hasSize(10)
                .doesNotContain(List.of("the upload of Rows0.rsd"));

        office.apply(Publishers.DEFINITIONS.replaceFirst("  pat: .*\n", ""), true);

        assertThat(office.sql("SELECT id FROM draft")).isEmpty();
    }
}
