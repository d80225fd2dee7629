package org.postrider.console.publishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.postrider.console.fixture.Publishers.dataSet;
import static org.postrider.console.fixture.Publishers.report;
import static org.postrider.console.fixture.Publishers.withDataSet;
import static org.postrider.console.fixture.Publishers.withRegions;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.postrider.console.fixture.Publishers;
import org.postrider.console.fixture.WithBrowser;
import org.postrider.console.http.Urls;

/** Publishing, as a person does it in Chromium. */
@Tag("long")
class PublishingBrowserTest extends WithBrowser {

    @BeforeEach
    void signIn() {
        Publishers.moveInto(office);
        office.givePassword("pat");
        browser.open(office.console().url() + "/folders/%2FFinance");
        browser.signIn("pat");
        browser.go("Publish");
    }

    @Test
    void aReportIsUploadedMendedPreviewedReplacedComparedAndRestored() throws IOException {
        String rdl = withRegions(withDataSet(report("Best"), "/Data Sets/Rows"), "North", "South");
        upload("Files", "Süd & West.rdl", rdl, "Upload and check");
        browser.waitFor("1 problem to mend first");
        browser.inspect("draft-with-a-problem");
        upload("More or mended files", "Rows.rsd", dataSet("Peru"), "Add to this draft");
        browser.inspect("draft");

        String draft = browser.url();
        browser.open(draft + "/preview/" + Urls.encode("Süd & West.rdl"));
        browser.inspect("draft-preview");
        browser.choose("Region", "South");
        browser.go("Show it");
        assertThat(browser.text()).contains("Best Peru");
        browser.open(draft);
        browser.go("Publish");
        browser.waitFor("Published /Finance/Süd & West (new)");

        browser.allowScripts(false);
        upload("New version", "copy.rdl", rdl.replace("Best", "Worst"), "Upload and check");
        browser.allowScripts(true);
        browser.inspect("draft-of-a-replacement");
        browser.go("Publish");
        browser.go("Compare");
        assertThat(browser.text()).contains("From version 1 to version 2", "Worst");
        browser.inspect("versions");
        browser.go("Restore");
        browser.go("Publish");
        browser.go("View the report");
        browser.go("Manage");
        browser.waitFor("Version 3");

        browser.open(office.console().url() + "/folders/%2FFinance/publish");
        browser.inspect("publish");
    }

    @Test
    void aFileThatIsTooLargeIsRefusedWithAndWithoutScripts() {
        Path large = office.write("Large.rdl", " ".repeat(30_000_000));
        browser.field("Files").sendKeys(large.toString());
        assertThat(browser.field("Files").getDomProperty("validationMessage"))
                .isEqualTo("An upload may be at most 10MB.");

        browser.allowScripts(false);
        browser.open(browser.url());
        browser.field("Files").sendKeys(large.toString());
        browser.go("Upload and check");

        assertThat(browser.text()).contains("An upload may be at most 10MB");
    }

    @Test
    void anUploadAfterTheSessionHasEndedSaysSoAndCanBeMadeAgainByKeyboard() throws IOException {
        String rdl = report("Best").replace("Shop", "Sales");
        String files = office.write("A.rdl", rdl + " ".repeat(3_000_000)) + "\n" + office.write("B.rdl", rdl);
        office.pass("2d");
        browser.field("Files").sendKeys(files);
        browser.go("Upload and check");
        browser.waitFor("nothing was uploaded. Sign in, and choose the files again");
        browser.signIn("pat");

        browser.field("Files").sendKeys(files);
        browser.doubleClick("Upload and check");
        assertThat(office.sql("SELECT id FROM draft")).hasSize(1);
        browser.inspect("draft-without-data-sources");
        browser.field("Data source Sales").sendKeys("shop");
        browser.goByKeyboard("Use it in all 2");
        browser.goByKeyboard("Publish");
        browser.waitFor("Published /Finance/A (new), /Finance/B (new)");
    }

    private void upload(String label, String name, String text, String button) {
        browser.field(label).sendKeys(office.write(name, text).toString());
        browser.go(button);
    }
}
