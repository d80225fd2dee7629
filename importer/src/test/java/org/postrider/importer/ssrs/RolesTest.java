package org.postrider.importer.ssrs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.importer.ImportLog;
import org.postrider.importer.source.Row;

class RolesTest {
    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
            Browser     | 0010101001000100   | true  | as it is installed
            Browser     | 001010100100010010 | true  | with the tasks for comments
            Browser     | 0000101001000100   | false | with viewing taken away
            Auditor     | 0010000000000000   | true  | a role that the site has made
            System User | 001010001          | false | a role for the site, whose third task is another
            Publisher   | 101010100001010    | false | with its leading zero lost
            Browser     | 1.0101E+13         | false | as a spreadsheet's number
            Browser     | ''                 | true  | a stock role without a mask
            Auditor     | ''                 | false | another role without a mask
            """)
    void aRoleCountsByItsTasks(String name, String mask, boolean views, String unusedStory) {
        var log = new ImportLog();
        var role = new Row("Roles.csv:2", Map.of("roleid", "1", "rolename", name, "taskmask", mask), Set.of());

        assertThat(Roles.thatView(List.of(role), log)).hasSize(views ? 1 : 0);
        assertThat(log.count(ImportLog.Outcome.LEFT_OUT)).isEqualTo(views ? 0 : 1);
    }
}
