package org.postrider.schema.dialect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.postrider.schema.Migrations;
import org.postrider.schema.StoreException;
import org.postrider.schema.fixture.StoreFixture;
import org.postrider.testing.Ports;
import org.postrider.testing.TestMySql;

/** URLs with several hosts. A real change of primary is in the command line's {@code FailoverTest}. */
class PrimaryDataSourceTest {
    private final String dead = "127.0.0.1:" + Ports.free();

    @AutoClose
    private final TestMySql mysql = TestMySql.create();

    @Test
    void aLaterHostIsWrittenToIfTheFirstIsDown() {
        String url = mysql.url().replace("//", "//" + dead + ",");

        assertThat(Migrations.migrate(StoreFixture.at(url)).to()).isEqualTo(Migrations.NEEDED);
    }

    @Test
    void withNoHostUpEachIsNamedAndNoPasswordIs() {
        String other = "127.0.0.1:" + Ports.free();
        String url = "jdbc:mysql://" + dead + "," + other + "/postrider?password=in-the-url";

        assertThatThrownBy(() -> Migrations.migrate(StoreFixture.at(url)))
                .isInstanceOfSatisfying(
                        StoreException.class, e -> assertThat(e.isOutage()).isTrue())
                .hasMessageContainingAll("none of its hosts takes writes", dead + ": ", other + ": ")
                .hasMessageNotContaining("in-the-url");
    }

    @Test
    void aMistakeInTheSettingsIsNotTakenForAnOutage() {
        String url = mysql.url().replace("//", "//" + dead + ",") + "_misspelt";

        assertThatThrownBy(() -> Migrations.migrate(StoreFixture.at(url)))
                .isInstanceOfSatisfying(
                        StoreException.class, e -> assertThat(e.fault()).isEqualTo(Fault.NO_DATABASE));
    }
}
