package org.postrider.delivery.mail;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.mail.internet.InternetAddress;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.delivery.api.Settings;

class AddressesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Reed, Ana <a@example.com>; Li, Bo <b@example.com>",
                "Reed, Ana <a@example.com>, Li, Bo <b@example.com>",
                "Reed, Ana <a@example.com> Li, Bo <b@example.com>",
                "Reed, Ana <a@example.com>\r\nLi, Bo <b@example.com>\r\n",
                "\"Reed, Ana\" <a@example.com>,\"Li, Bo\"<b@example.com>;",
                "'Reed, Ana' <a@example.com>; “Li, Bo” <b@example.com>",
                "Reed, Ana [mailto:a@example.com]; Li, Bo (b@example.com)",
                "Reed, Ana <a@example.com<mailto:a@example.com>>；Li,\u00A0Bo <mailto:b@example.com>"
            })
    void namesWithCommasKeepTheirAddresses(String typed) {
        assertThat(Addresses.parse(List.of(typed)))
                .extracting(it -> it.getPersonal() + "=" + it.getAddress())
                .containsExactly("Reed, Ana=a@example.com", "Li, Bo=b@example.com");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a@example.com\nb@example.com",
                "a@example.com,\r\n\r\n b@example.com;\r",
                "a@example.com b@example.com",
                "a@example.com\tb@example.com",
                "\uFEFFa@example.com\u200B，b@example.com\u00A0",
                "'a@example.com'; \"b@example.com\"",
                "mailto:a@example.com; b@example.com <mailto:b@example.com>",
                "de Vries, Ana <a@example.com>; \"li, bo\" <b@example.com>",
                "a, ana <a@example.com>; 李, 波 <b@example.com>",
                "<a@example.com><b@example.com>",
                "a@example.com, Li, Bo, Jr. <b@example.com>",
                "a@example.com (Reed, Ana), Li, Bo (Finance, EU) <b@example.com>",
                "a@example.com <a@example.com>; \"x@example.com; \\\"y\\\"\" <b@example.com>",
                "O'Neil, J.R. <a@example.com>; Bo @ Finance <b@example.com>"
            })
    void aListIsReadHoweverItWasPasted(String typed) {
        assertThat(Addresses.parse(List.of(typed)))
                .extracting(InternetAddress::getAddress)
                .containsExactly("a@example.com", "b@example.com");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ana; Bo <b@example.com>",
                "ana\nBo <b@example.com>",
                "ana, b@example.com",
                "ana, Bo <b@example.com>",
                "ana.reed2, Li, Bo <b@example.com>, c@example.com",
                "AReed2, Bo <b@example.com>",
                "AReed, Bo <b@example.com>",
                "Ana.Reed, Bo <b@example.com>",
                "CORP\\ana, Bo <b@example.com>",
                "josé, Bo <b@example.com>",
                "o'neil, Bo <b@example.com>",
                "ana reed, Bo <b@example.com>",
                "40417, Bo <b@example.com>",
                "finance, Bo <b@finance.example.com>",
                "ana, Diana <diana@example.com>",
                "Ana, Cy, Bo <b@example.com>",
                "Ana, cy, Bo <b@example.com>",
                "Ana, \"Bo\" <b@example.com>",
                "\"Ana\", Bo <b@example.com>",
                "Ana, b@example.com <b@example.com>",
                "Ana, b@example.com (Bo)",
                "Ana, <b@example.com>",
                "ana b@example.com",
                "b@example.com ana",
                "Bo <b@example.com> ana",
                "Bo <b@example.com>, Ana",
                "Ana at example.com, Bo <b@example.com>",
                "ANA.EXAMPLE.COM, Bo <b@example.com>",
                "a@example.com (Ana) Bo <b@example.com>",
                "a@example.com (Ana) b@example.com (Bo)",
                "\"a@example.com\" \"Bo\" <b@example.com>",
                "a.example.com, Bo <b@example.com>",
                "Ana a@example.com Bo <b@example.com>",
                "Ana <a@example.com, Bo <b@example.com>",
                "a@example.comb@example.com",
                "b@example.com\r\nBcc: x@example.com"
            })
    void nobodyIsDroppedWithoutAWord(String typed) {
        assertThat(Addresses.check(MailKeys.TO, List.of(typed))).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ana, Bo <b@example.com>",
                "ANA, Bo <b@example.com>",
                "Ana Reed, Bo Li <bo.li@example.com>",
                "Ana, Bo <bo.santana@example.com>",
                "Ana, Bo [mailto:b@example.com]",
                "ana Bo <b@example.com>",
                "CORP\\ana Bo <b@example.com>",
                "a@example.com <b@example.com>",
                "a@example.com (b@example.com)",
                "ana@corp Bo <b@example.com>"
            })
    void whatMayBeTwoPeopleIsPointedOut(String typed) {
        assertThat(Addresses.check(MailKeys.BCC, List.of(typed))).isEmpty();
        assertThat(Addresses.doubtful(Settings.empty().with(MailKeys.BCC, List.of(typed))))
                .containsExactly(typed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"Ana, Bo\" <b@example.com>; 'Li, Cy' <c@example.com>",
                "Reed, Ana <ana.reed@example.com>; Müller, Bo <bmuller@example.com>; Li, Cy <LiCy2@example.com>",
                "de Vries, Ana <ana.de.vries@example.com>",
                "Ana Reed <a@example.com>, Bo (Finance, EU) <b@example.com>, c@example.com (Li, Cy)",
                "A@example.com <a@example.com>; \"x@example.com\" <b@example.com>; o'neil@example.com"
            })
    void whatIsClearlyOnePersonIsNot(String typed) {
        assertThat(Addresses.check(MailKeys.TO, List.of(typed))).isEmpty();
        assertThat(Addresses.doubtful(Settings.empty().with(MailKeys.TO, List.of(typed))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", ", ", "\n"})
    void theLongestListIsRead(String separator) {
        String typed = IntStream.range(0, Addresses.MOST)
                .mapToObj(n -> "p" + n + "@example.com")
                .collect(joining(separator));
        assertThat(Addresses.parse(List.of(typed))).hasSize(Addresses.MOST);
    }
}
