package org.postrider.config.definitions;

import java.util.List;
import java.util.Map;
import org.postrider.model.definition.Job;

/** The reverse of {@link JobReader}. */
final class JobKeys {
    private JobKeys() {}

    static MappingBuilder of(Job job) {
        Job.Mail mail = job.mail();
        return new MappingBuilder()
                .putUnless(
                        List.of(),
                        "schedule",
                        DefinitionKeys.oneOrList(job.schedules().stream()
                                .map(DefinitionKeys::use)
                                .toList()))
                .putUnless(job.steps().get(0).name(), "start", job.start())
                .put("steps", job.steps().stream().map(JobKeys::step).toList())
                .put(
                        "notify",
                        mail == null
                                ? null
                                : new MappingBuilder()
                                        .put("via", mail.via())
                                        .putUnless(Job.Mail.When.FAILURE, "when", mail.when())
                                        .putAll(mail.settings()));
    }

    private static MappingBuilder step(Job.Step step) {
        MappingBuilder keys = new MappingBuilder().put("name", step.name());
        if (step.work() instanceof Job.Sql sql) {
            keys.put("dataSource", sql.dataSource())
                    .put("sql", sql.sql())
                    .put("timeout", sql.timeout())
                    .put("idempotent", sql.idempotent())
                    .putStated("quotedIdentifier", sql.quotedIdentifier() ? null : false);
        } else if (step.work() instanceof Job.Fire fire) {
            keys.put(
                    "fire",
                    Map.of(fire.action().type().shortForm(), fire.action().name()));
        } else {
            keys.put("fail", ((Job.Failure) step.work()).message());
        }
        return keys.putUnless(0, "retries", step.retries())
                .putUnless(Job.Step.USUAL_RETRY_AFTER, "retryAfter", step.retryAfter())
                .putUnless(Job.NEXT, "onSuccess", step.onSuccess())
                .putUnless(Job.FAIL, "onFailure", step.onFailure());
    }
}
