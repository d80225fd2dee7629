package org.postrider.processor.task;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.postrider.processor.fixture.Installation;
import org.postrider.processor.fixture.WithProcessor;
import org.postrider.queue.value.Status;
import org.postrider.testing.ScriptedSmtp;

class PacksTest extends WithProcessor {
    private static final String TWO = Installation.SALES + """
              top: {dataSource: shop, query: "SELECT country FROM sales WHERE total > :least", parameters: {least: integer}}
            subscriptions:
              pack: {reports: [sales, top], owner: ana, parameters: {least: 500}, deliver: %s}
            """;

    @Test
    void oneMailHasEveryReportInEveryFormatAndShowsThemToo() {
        run(
                TWO.formatted(
                        "{via: mail, to: a@example.com, format: [pdf, csv], options: {bom: false}, inline: true, body: '<b>Hello'}"));

        assertThat(office.smtp.mails())
                .singleElement()
                .extracting(ScriptedSmtp.Mail::text)
                .asString()
                .contains(
                        "filename=sales.pdf",
                        "filename=sales.csv",
                        "filename=top.pdf",
                        "filename=top.csv",
                        "multipart/alternative",
                        "&lt;b&gt;Hello");
        assertThat(office.runner().sent(office.last())).hasSize(4);
    }

    @Test
    void ifOneReportFailsOrIsForbiddenNoneIsSent() {
        String both = TWO.formatted("[{via: mail, to: a@example.com}, {via: out}]");
        run(both.replace("SELECT country FROM", "SELECT nothing FROM"));
        run(both.replace("top: {", "top: {viewers: [], "));

        assertThat(office.statuses()).containsExactly(Status.FAILED, Status.FAILED, Status.DENIED);
        assertThat(office.smtp.mails()).isEmpty();
        assertThat(office.files()).isEmpty();
    }

    @Test
    void eachReportsFileGetsANameOfItsOwn() {
        run(TWO.formatted(
                "[{via: out, name: '{{report}}-{{param.least}}'}, {via: out, name: pack, writeMode: overwrite}]"));

        assertThat(office.files())
                .containsOnlyKeys("sales-500.csv", "top-500.csv", "pack-sales.csv", "pack-top.csv")
                .containsEntry("pack-top.csv", "country USA");
    }

    private void run(String definitions) {
        office.apply(definitions);
        office.fire("pack");
        office.process();
    }
}
