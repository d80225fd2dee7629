package org.postrider.importer.ssrs;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.postrider.importer.ImportLog;
import org.postrider.importer.source.Row;
import org.postrider.model.text.Words;

/**
 * Finds which roles allow viewing reports. Even the stock roles can be edited, so a role's tasks count, and not its
 * name.
 */
final class Roles {
    /**
     * The mask has a digit for each task on items. The length is strict, since a spreadsheet drops the leading zeros.
     */
    private static final Pattern ITEM_TASKS = Pattern.compile("[01]{16}|[01]{18}");

    /**
     * Matches the masks of roles for the whole site, and for the items of a model. Their digits stand for other tasks.
     */
    private static final Pattern OTHER_TASKS = Pattern.compile("[01]{9}|[01]");

    private static final int VIEW_REPORTS = 2;

    private static final Set<String> STOCK_VIEWING =
            Set.of("browser", "content manager", "report builder", "my reports");
    private static final Set<String> STOCK_OTHERS =
            Set.of("publisher", "system administrator", "system user", "model item browser");

    private static final String NO_VIEWING = "It does not allow viewing reports";
    private static final String IN_DOUBT = ", so it grants nothing; add those who have it to the viewers";

    private Roles() {}

    /** Returns the ids of the roles that allow viewing. */
    static Set<String> thatView(List<Row> roles, ImportLog log) {
        Set<String> ids = new HashSet<>();
        for (Row role : roles) {
            ImportLog.Entry entry = log.add("Role", role.text("RoleName"), role.id("RoleID"));
            String mask = role.id("TaskMask");
            if (mask.isEmpty()) {
                log.remark(
                        "The export has no TaskMask, so the stock roles count by their names. If one has been edited, export Roles again with etc/ssrs/export.sql.");
            }
            Optional<String> refusal = mask.isEmpty() ? refusalByName(role.text("RoleName")) : refusalByTasks(mask);
            if (refusal.isPresent()) {
                entry.leftOut(refusal.get());
            } else {
                entry.note("Who has it is among the viewers");
                ids.add(role.id("RoleID"));
            }
        }
        return ids;
    }

    private static Optional<String> refusalByTasks(String mask) {
        if (ITEM_TASKS.matcher(mask).matches()) {
            return mask.charAt(VIEW_REPORTS) == '1' ? Optional.empty() : Optional.of(NO_VIEWING);
        }
        return Optional.of(
                OTHER_TASKS.matcher(mask).matches()
                        ? NO_VIEWING
                        : "Its TaskMask " + Words.quote(mask) + " is not 16 or 18 digits, each 0 or 1" + IN_DOUBT);
    }

    private static Optional<String> refusalByName(String typed) {
        String name = typed.strip().toLowerCase(Locale.ROOT);
        if (STOCK_VIEWING.contains(name)) {
            return Optional.empty();
        }
        return Optional.of(
                STOCK_OTHERS.contains(name) ? NO_VIEWING : "It is not known whether it allows viewing" + IN_DOUBT);
    }
}
