package org.postrider.admin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.postrider.admin.fixture.WithAdmin;
import org.postrider.config.definitions.DefinitionYaml;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.User;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.table.Catalogs;
import org.postrider.schema.table.Tables;

class FolderRightsTest extends WithAdmin {
    private static final String REST = """
            users: {ana: {groups: [finance]}, bo: {}}
            reports:
              sales: {folder: /Finance/Monthly, dataSource: shop, query: SELECT 1 AS n}
              shared: {folder: /Finance, viewers: [bo], dataSource: shop, query: SELECT 1 AS n}
            subscriptions:
              anas: {report: sales, owner: ana, deliver: {via: out, name: a}}
              bos: {report: sales, owner: bo, deliver: {via: out, name: b}}
              own: {report: shared, owner: bo, deliver: {via: out, name: c}}
            """;
    private static final String FOLDERS = "folders: {/Finance: {viewers: [finance]}}\n";

    @Test
    void aRunIsDeniedToAnOwnerWhomTheFolderKeepsOutAndToAllIfTheFolderCannotBeRead() {
        office.apply(FOLDERS + REST);

        assertThat(run()).containsExactly(Status.DELIVERED, Status.DENIED, Status.DELIVERED);

        office.sql("UPDATE definition_version SET body = 'viewerz: []', version = version + 1"
                + " WHERE definition_id = (SELECT id FROM definition WHERE kind = 'folder')");
        office.store()
                .execute(tables ->
                        tables.counters().setRevision(tables.counters().lockRevision() + 1));

        assertThat(run()).containsExactly(Status.DENIED, Status.DENIED, Status.DELIVERED);
        assertThat(office.history())
                .anyMatch(it -> it.message().contains("the stored folder \"/Finance\" cannot be read"));
    }

    @Test
    void aPlanWarnsOfWhomAChangeOfFoldersShutsOutOrLetsIn() {
        office.apply(REST);

        assertThat(office.apply(FOLDERS, false).warnings())
                .singleElement()
                .asString()
                .startsWith("subscription \"bos\" will be denied");
        assertThat(office.apply(REST, true).warnings())
                .containsExactly(
                        "every user will be able to view 1 report in \"/Finance/Monthly\" that only some could: sales");
        assertThat(office.apply(REST.replace("viewers: [bo], ", ""), true).warnings())
                .isEmpty();
    }

    @Test
    void aPlanWarnsOfThoseWhoGetInBecauseAnotherFoldersViewersTakeOver() {
        office.apply("folders: {/Finance: {viewers: [finance, bo]}, /Finance/Monthly: {viewers: [finance]}}\n" + REST);

        assertThat(office.apply(FOLDERS.replace("[finance]", "[finance, bo]") + REST, true)
                        .warnings())
                .containsExactly(
                        "the viewer \"bo\" will be able to view 1 report in \"/Finance/Monthly\" that only some could: sales");
    }

    @Test
    void aPlanWarnsOfAViewerWhoIsBothAUserAndAGroupFromOutside() {
        office.apply(FOLDERS + REST);
        new ExternalUsers(office.store(), new ApplyOperation(office.store(), new DefinitionYaml()))
                .run("the directory", edit -> edit.save(new User("lee", null, List.of("ana", "bo", "lee"), false)));

        assertThat(office.apply(REST, false).warnings())
                .singleElement()
                .asString()
                .startsWith("user \"bo\" shares their rights with lee,");
        assertThat(office.apply("users: {bo: {groups: [bo]}}", false).warnings())
                .isEmpty();
    }

    @Test
    void aGroupThatIsCalledStarKeepsAReportWithoutAFolderToItself() {
        office.apply(REST.replace("[finance]", "['*']").replace("folder: /Finance/Monthly", "viewers: ['*']"));

        assertThat(run()).containsExactly(Status.DELIVERED, Status.DENIED, Status.DELIVERED);
    }

    @Test
    void eachRevisionHasItsOwnDefinitionsInWhateverOrderTheyAreRead() {
        office.apply(REST);
        office.apply(FOLDERS);
        office.apply(REST, true);
        long last = office.store().transaction(Tables::catalog).revision();

        var fresh = new Catalogs(new DefinitionYaml());
        List<List<String>> folders = office.store()
                .transaction(tables -> Stream.of(last - 1, last, last - 2)
                        .map(revision -> new Tables(tables.handle(), tables.now(), fresh)
                                .catalogAt(revision)
                                .names(Kind.FOLDER))
                        .toList());

        assertThat(folders).containsExactly(List.of("/Finance"), List.of(), List.of());
    }

    private List<Status> run() {
        int earlier = office.history().size();
        office.fire("anas", "bos", "own");
        office.process();
        return office.history().stream()
                .sorted(Comparator.comparing(HistoryRecord::id))
                .skip(earlier)
                .sorted(Comparator.comparing(HistoryRecord::name))
                .map(HistoryRecord::status)
                .toList();
    }
}
