package org.postrider.console.service;

import java.net.URI;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.postrider.admin.ApplyOperation;
import org.postrider.admin.AuditTrail;
import org.postrider.admin.Doctor;
import org.postrider.admin.ExternalUsers;
import org.postrider.admin.Health;
import org.postrider.admin.Inspector;
import org.postrider.admin.JobInspector;
import org.postrider.admin.json.JsonObject;
import org.postrider.config.Configuration;
import org.postrider.config.ConsoleSettings;
import org.postrider.config.definitions.DefinitionReader;
import org.postrider.config.definitions.DefinitionYaml;
import org.postrider.console.access.Roles;
import org.postrider.console.http.Caller;
import org.postrider.queue.value.NewEvent;
import org.postrider.queue.value.NewRecord;
import org.postrider.reports.api.Databases;
import org.postrider.reports.api.ReportEngines;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.runner.ExecutionLog;
import org.postrider.reports.runner.ReportRunner;
import org.postrider.schema.Store;

/** The parts of an installation that the console works with. */
public record Backend(
        Store store,
        Configuration configuration,
        ConsoleSettings settings,
        DefinitionYaml yaml,
        DefinitionReader reader,
        ReportEngines engines,
        Databases databases,
        ReportRunner runner,
        Machine machine) {
    /** These operations need the processor's or an engine's own code, on which the console does not depend. */
    public interface Machine {
        /** Returns the records that an event would lead to. */
        List<NewRecord> dryRun(NewEvent event) throws ReportException;

        /** Returns the mail channel that carries samples of what the given channel would deliver. */
        String channelForSamplesOf(String channel);

        /**
         * Returns the addresses that a channel may send mail from, among which {@code *@example.com} stands for a whole
         * domain. Returns none if the channel's secrets are out of reach.
         */
        List<String> sendersOf(String channel);

        List<Doctor.Checkup> checkups();

        JsonObject checkRdl(String text);
    }

    public ZoneId zone() {
        return Objects.requireNonNullElse(settings.zone(), ZoneId.systemDefault());
    }

    /** Returns the zone in which somebody's times are shown and read. */
    public ZoneId zone(Caller caller) {
        return Objects.requireNonNullElseGet(caller.zone(), this::zone);
    }

    public Instant now() {
        return store.clock().instant();
    }

    public ApplyOperation applying() {
        return new ApplyOperation(store, yaml);
    }

    public ExternalUsers externalUsers() {
        return new ExternalUsers(store, applying());
    }

    public Roles roles() {
        return new Roles(store, settings);
    }

    public Inspector inspector() {
        return new Inspector(store);
    }

    public JobInspector jobInspector() {
        return new JobInspector(store);
    }

    public ExecutionLog executionLog() {
        return new ExecutionLog(store);
    }

    public AuditTrail auditTrail() {
        return new AuditTrail(store);
    }

    public Health health() {
        return new Health(store, configuration.processor().maxQueueAge());
    }

    /** Returns the path under which people reach the console, which is empty at the root. */
    public String prefix() {
        return settings.url() == null ? "" : URI.create(settings.url()).getPath();
    }

    /** Lists the formats, with the common ones first. */
    public List<String> formats() {
        return Stream.concat(
                        Stream.of("pdf", "xlsx", "docx", "csv"),
                        engines.formats().stream().sorted())
                .distinct()
                .toList();
    }
}
