package org.postrider.delivery.mail;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Report;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.TestNotification;
import org.postrider.delivery.testkit.TestReport;

class MailComposerTest {
    private static final Settings TO_ANA = Settings.empty().with(MailKeys.TO, List.of("a@example.com"));
    private static final Report SALES = new TestReport("sales", "<html><body><table>SALES</table></body></html>");
    private static final Report STOCK = new TestReport("stock", "<html><body><table>STOCK</table></body></html>");

    private final MailComposer composer = new MailComposer(Settings.empty()
            .with(MailKeys.FROM, "reports@example.com")
            .with(MailKeys.ALLOWED_SENDERS, List.of("Payroll@example.com", "*@bi.example.com")));
    private final List<Mail> sent = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<img src=x onerror=alert(1)>",
                "**a** _b_ `c` [d](https://example.com)",
                "# 1. > - |",
                "<report>",
                "&amp; $1 \\ 月 😀"
            })
    void aValueIsTextWhereverItStands(String typed) throws IOException {
        String value = value(typed);
        for (Settings body : List.of(
                markdown(value),
                markdown("`" + value + "`"),
                markdown("| " + value + " |\n|---|"),
                markdown("```\n" + value + "\n```"),
                html("<p title='" + value + "'>" + value))) {
            Mail mail = mail(body, SALES);
            Element shown = Jsoup.parse(mail.html().orElseThrow()).body();
            assertThat(shown.text()).isEqualTo(typed);
            assertThat(shown.select("img, a, strong, em, h1, ol, ul, blockquote"))
                    .isEmpty();
            assertThat(mail.plain()).isEqualTo(typed + "\n");
        }
    }

    @Test
    void markupAroundAValueWorksEvenIfItIsEmptyOrHasLines() throws IOException {
        assertThat(mail(markdown("a**" + value("5% ") + "**b **" + value("") + "** " + value("x\r\n\r\ny")), SALES)
                        .html()
                        .orElseThrow())
                .contains("<p>a<strong>5% </strong>b <strong></strong> x<br><br>y</p>");
    }

    @Test
    void aValueIsAWholeAddressOrOnePartOfIt() throws IOException {
        Mail mail = mail(
                markdown("[a](" + value("https://example.com/?a=1&b=2") + ") [b](https://example.com/?q="
                        + value("R&D /x") + ")"),
                SALES);

        assertThat(mail.plain())
                .isEqualTo("a (https://example.com/?a=1&b=2) b (https://example.com/?q=R%26D%20%2Fx)\n");
        assertThat(mail(html("<p style='color:" + value("#c00") + "'>"), SALES)
                        .html()
                        .orElseThrow())
                .contains("style=\"color:#c00\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<a href='%s'>",
                "<p style='color:%s'>",
                "<style>p {color: %s}</style>",
                "<!-- %s -->",
                "<p %s>",
                "<h%s>"
            })
    void aValueThatWouldBeMoreThanTextFailsTheMail(String place) throws IOException {
        assertThat(deliver(html(place.formatted(value("javascript:alert(1)"))), SALES))
                .isInstanceOf(Outcome.Failed.class);
        assertThat(sent).isEmpty();
    }

    @Test
    void reportsStandWhereTheBodySaysOrElseAtItsEnd() throws IOException {
        Settings placed = markdown("one\n\n<report name=\"stock\">\n\ntwo\n<report/>\nthree");
        Settings inline = html("one <report name=stock></report> two").with(MailKeys.INLINE, true);

        assertThat(composer.alsoRenders(placed)).containsExactly("html");
        assertThat(mail(placed, SALES, STOCK).html().orElseThrow())
                .containsSubsequence("one", "STOCK", "two", "SALES", "three")
                .containsOnlyOnce("STOCK")
                .containsOnlyOnce("<body");
        assertThat(mail(inline, SALES, STOCK).html().orElseThrow()).containsSubsequence("one", "STOCK", "two", "SALES");
        assertThat(mail(html("none"), SALES).html().orElseThrow()).doesNotContain("SALES");
        assertThat(deliver(placed, SALES).message()).endsWith("the report \"stock\", but this mail has only sales");
    }

    @Test
    void aReportThatIsTooLargeForItsPlaceIsLeftToItsAttachment() throws IOException {
        var large = new TestReport("sales", "x".repeat(2_000_001));

        assertThat(mail(markdown("<report>"), large).html().orElseThrow())
                .contains("too large to show here, and is attached");
        assertThat(deliver(markdown("<report>").with(MailKeys.INCLUDE_REPORT, false), large))
                .isInstanceOf(Outcome.Failed.class);
    }

    @Test
    void thePlainTextIsMadeFromTheBodyUnlessItIsGiven() throws IOException {
        Settings body = markdown(
                "# Sales\n\nDear Ana,\nsee:\n\n1. one\n2. *two*\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n<report>");

        assertThat(mail(body, SALES).plain())
                .isEqualTo("Sales\n\nDear Ana,\nsee:\n\n1. one\n2. two\n\na | b\n1 | 2\n\n[" + SALES.title()
                        + " is attached.]\n");
        assertThat(mail(body.with(MailKeys.BODY, "Own words"), SALES).plain()).isEqualTo("Own words\n");
        assertThat(new MailPlugin().checkDelivery(body.with(MailKeys.HTML_BODY, "<p>")))
                .hasSize(1);
    }

    @Test
    void aBodysOwnImageIsAPartOfTheMail() throws IOException {
        Mail mail = mail(markdown("![Logo](data:image/png;base64,AQID)"), SALES);

        assertThat(mail.html().orElseThrow())
                .contains("src=\"cid:" + mail.images().get(0).contentId() + "\"");
        assertThat(mail.images().get(0).content()).containsExactly(1, 2, 3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Pay <payroll@EXAMPLE.com>   | Pay <payroll@EXAMPLE.com>
            cy@bi.example.com           | cy@bi.example.com
            Sales <reports@example.com> | Sales <reports@example.com>
            ' '                         | reports@example.com
            """)
    void aDestinationChoosesAmongTheChannelsSenders(String typed, String sender) throws IOException {
        assertThat(mail(TO_ANA.with(MailKeys.SENDER, typed), SALES).from()).hasToString(sender);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ceo@example.com", "cy@eu.bi.example.com", "\"payroll@example.com\" <x@example.org>"})
    void anyOtherSenderFailsTheMail(String typed) throws IOException {
        Outcome outcome = deliver(TO_ANA.with(MailKeys.SENDER, typed), SALES);

        assertThat(outcome).isInstanceOf(Outcome.Failed.class);
        assertThat(outcome.message()).contains("allowedSenders");
        assertThat(sent).isEmpty();
    }

    @Test
    void theHistorySaysWhereTwoNamesWereReadAsOnePerson() throws IOException {
        assertThat(deliver(TO_ANA.with(MailKeys.CC, List.of("Cy, Bo <b@example.com>")), SALES))
                .isInstanceOfSatisfying(
                        Outcome.Delivered.class,
                        it -> assertThat(it.message())
                                .startsWith("taken; read as one person: \"Cy, Bo <b@example.com>\" (if"));
    }

    /** Writes a value as the processor fills it into markup. */
    private static String value(String text) {
        return text.codePoints()
                .mapToObj(it -> "&#x0" + Integer.toHexString(it) + ";")
                .collect(joining("", "", "&#8288;"));
    }

    private static Settings markdown(String body) {
        return TO_ANA.with(MailKeys.MARKDOWN_BODY, body);
    }

    private static Settings html(String body) {
        return TO_ANA.with(MailKeys.HTML_BODY, body);
    }

    private Mail mail(Settings delivery, Report... reports) throws IOException {
        assertThat(deliver(delivery, reports)).isInstanceOf(Outcome.Delivered.class);
        return sent.remove(0);
    }

    private Outcome deliver(Settings delivery, Report... reports) throws IOException {
        return composer.deliver(new TestNotification(delivery, reports), (mail, recipients) -> {
            sent.add(mail);
            return new Outcome.Delivered("taken");
        });
    }
}
