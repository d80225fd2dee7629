package org.postrider.console.operating;

import java.util.List;
import java.util.Optional;
import org.postrider.admin.Inspector;
import org.postrider.console.pages.PageModel;
import org.postrider.console.service.NamedFile;
import org.postrider.console.service.VisibleCatalog;
import org.postrider.model.text.InvalidValueException;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Plan;
import org.postrider.reports.runner.Permission;

/** A record that is no run of a job. */
public record RecordModel(Inspector.RecordDetails details, List<NamedFile> files, VisibleCatalog catalog)
        implements PageModel {
    @Override
    public String template() {
        return "record";
    }

    /** Says why the caller cannot download the files, in place of offering links that would be refused. */
    public Optional<String> withholding() {
        HistoryRecord record = details.entry().record();
        Optional<Plan> seen = record.plan().filter(plan -> catalog.history().maySeeAsOwnerOf(record, plan.reports()));
        if (seen.isEmpty()) {
            return Optional.of("You are not allowed to see its files.");
        }

        try {
            return Permission.refusal(catalog.stored(), record.subject(), seen.get())
                    .map(why -> "Its files cannot be downloaded: " + why + ".");
        } catch (InvalidValueException unreadable) {
            return Optional.of("Its files cannot be downloaded while a definition that it needs cannot be read.");
        }
    }
}
