package org.postrider.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import org.junit.jupiter.api.Test;

class DefinitionsTest extends OnEachStore {
    private static final String DAILY = Office.SALES + """
            subscriptions:
              daily: {report: sales, owner: ana, schedule: {cron: "0 7 * * 1-5", zone: Europe/Paris}, deliver: {via: mail, to: Diana <diana@example.com>}}
            """;

    @Test
    void planShowsTheDifferenceAndStoresNothing() {
        office.apply(DAILY);

        assertThat(office.run("plan " + office.write("new.yaml", DAILY.replace("0 7", "30 6"))))
                .isEqualTo("""
                ~ subscription daily: every Monday to Friday at 06:30 (Europe/Paris)
                    -   cron: 0 7 * * 1-5
                    +   cron: 30 6 * * 1-5
                0 to add, 1 to change, 0 to delete, 2 unchanged.
                """);
        assertThat(office.json("show subscription daily").get("nextRun").asString())
                .isEqualTo("2027-01-05T07:00:00+01:00");
    }

    @Test
    void applyingAnExportChangesNothing() {
        office.apply(DAILY);

        assertThat(office.applied(office.run("export"))).isEqualTo("No changes to 3 definitions.\n");
        assertThat(office.applied(office.run("export --json"))).isEqualTo("No changes to 3 definitions.\n");
    }

    @Test
    void onlyPruneDeletesAndOnlyWithYes() {
        office.apply(DAILY);
        assertThat(office.applied(Office.SALES)).contains("Kept 1 stored definition");
        String prune = "apply " + office.folder.resolve("definitions.yaml") + " --prune";

        Office.Result unconfirmed = office.attempt(prune);
        assertThat(unconfirmed.exit()).isEqualTo(2);
        assertThat(unconfirmed.out()).startsWith("- subscription daily");
        assertThat(office.json("list subscriptions")).hasSize(1);

        office.run(prune + " --yes");
        assertThat(office.json("list subscriptions")).isEmpty();
        assertThat(office.sql("SELECT * FROM schedule")).isEmpty();

        office.apply(DAILY);
        assertThat(office.json("show subscription daily").get("version").asInt())
                .isEqualTo(3);
    }

    @Test
    void aMistakeIsLocatedAndNothingIsStored() {
        Office.Result result = office.attempt("apply "
                + office.write("wrong.yaml", DAILY.replace("Paris", "Pariss").replace("to:", "too:")));

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err())
                .contains("wrong.yaml:6:", "try Europe/Paris", "try to", "2 mistakes")
                .doesNotContain("\tat ");
        assertThat(office.run("export")).isEqualTo("{}\n");
    }

    @Test
    void namesThatDifferInCaseOrAccentAreDifferentNames() {
        office.subscribe("resume: deliver: {via: out}", "Résumé: deliver: {via: out}", "Resume: deliver: {via: out}");
        office.fire("Résumé");
        office.process();

        assertThat(office.json("history --subscription Résumé")).hasSize(1);
        assertThat(office.json("history --subscription resume")).isEmpty();
    }

    @Test
    void listShowsTheLastResultAndFiltersByWholeAddresses() {
        office.apply(DAILY);
        office.fire("daily");
        office.process();

        assertThat(office.run("list subscriptions --recipient DIANA@example.com --owner ana"))
                .contains(
                        "delivered 2027-01-04 08:00:00+01:00  2027-01-05 07:00:00+01:00  every Monday to Friday at 07:00");
        assertThat(office.json("list subscriptions --recipient ana@example.com"))
                .isEmpty();
    }

    @Test
    void renderWritesAWholeFileOrLeavesTheOldOne() {
        office.apply(DAILY);
        String render = "render sales --format csv --option header=false --out " + office.folder.resolve("out/now.csv");
        office.run(render);

        office.shop("DROP TABLE sales");

        assertThat(office.attempt(render).exit()).isEqualTo(1);
        assertThat(office.files()).containsExactly(entry("now.csv", "USA,523.06 France,195.10"));
        assertThat(office.history()).isEmpty();
    }

    @Test
    void applyWarnsOfASubscriptionThatItsChangeWillDeny() {
        office.apply(DAILY);

        Office.Result applied =
                office.attempt("apply " + office.write("leaver.yaml", "users: {ana: {groups: [sales]}}"));

        assertThat(applied.err()).contains("subscription \"daily\" will be denied");
    }
}
