package org.postrider.compare;

import java.util.List;
import org.postrider.model.text.Words;

/**
 * The result of comparing one subscription.
 *
 * @param reports at least one: each of its reports, for each row of its {@code forEach} that was tried
 */
public record SubscriptionResult(String name, List<ReportResult> reports, List<String> notes) {
    public SubscriptionResult {
        reports = List.copyOf(reports);
        notes = List.copyOf(notes);
    }

    public Verdict verdict() {
        return Verdict.worst(reports.stream().map(it -> it.data().verdict()));
    }

    /** Returns the message of the first result that has the worst verdict. */
    public String message() {
        Verdict verdict = verdict();
        List<DataResult> worst = reports.stream()
                .map(ReportResult::data)
                .filter(it -> it.verdict() == verdict)
                .toList();
        return reports.size() == 1
                ? worst.get(0).message()
                : worst.size() + " of " + Words.count(reports.size(), "run") + "; the first: "
                        + worst.get(0).message();
    }
}
