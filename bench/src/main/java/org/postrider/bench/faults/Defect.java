package org.postrider.bench.faults;

import java.util.List;
import java.util.stream.Stream;
import org.postrider.bench.faults.Fault.Kind;

/** What {@code bench/faults --broken} plants: each defect, the fault that exposes it, and the breach that shows it. */
enum Defect {
    DEFERRED_MAIL_CALLED_DELIVERED(Kind.REFUSE_MAIL, DeliveryVerifier.LOST, MailServer.CHANNEL),
    FILE_WITHOUT_CHECKPOINT(Kind.KILL_BEFORE_OUTCOMES, DeliveryVerifier.DOUBLED, Folder.CHANNEL),
    MESSAGE_ID_OF_EACH_ATTEMPT(Kind.KILL_BEFORE_OUTCOMES, DeliveryVerifier.RENAMED, MailServer.CHANNEL),
    SENT_DRAFT_MADE_AGAIN(Kind.KILL_BEFORE_OUTCOMES, DeliveryVerifier.DOUBLED, Services.GRAPH_MAIL),
    RENAMED_FILE_STAGED_AGAIN(Kind.KILL_BEFORE_OUTCOMES, DeliveryVerifier.DOUBLED, Services.SHAREPOINT),
    // One defect in s3 must show in both of these ways.
    COMPLETED_UPLOAD_IGNORED(Kind.KILL_BEFORE_OUTCOMES, DeliveryVerifier.DOUBLED, Services.S3),
    UNFINISHED_UPLOAD_IGNORED(Kind.KILL_BEFORE_OUTCOMES, DeliveryVerifier.LEFT_OVER, Services.S3),
    POSTED_AGAIN_WITHOUT_ASKING(Kind.KILL_BEFORE_OUTCOMES, DeliveryVerifier.UNEXCUSED, Services.SLACK),
    STEP_NOT_NOTED_AS_BEGUN(Kind.KILL_BEFORE_OUTCOMES, JobVerifier.RAN_TWICE, JobVerifier.JOBS);

    private final Kind fault;
    private final String breach;
    private final String where;

    Defect(Kind fault, String breach, String where) {
        this.fault = fault;
        this.breach = breach;
        this.where = where;
    }

    static List<Kind> faults() {
        return Stream.of(values()).map(defect -> defect.fault).distinct().toList();
    }

    static List<Defect> notShownBy(Verdict verdict) {
        return Stream.of(values())
                .filter(defect -> !verdict.shows(defect.breach, defect.where))
                .toList();
    }
}
