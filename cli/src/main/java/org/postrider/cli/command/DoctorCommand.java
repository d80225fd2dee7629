package org.postrider.cli.command;

import java.util.List;
import org.postrider.admin.Doctor;
import org.postrider.cli.print.JsonObject;
import org.postrider.cli.print.Table;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Wiring;
import org.postrider.config.Configuration;
import org.postrider.model.settings.EventSource;
import org.postrider.reports.ssrs.SsrsEngine;
import picocli.CommandLine.Command;

/** {@code postrider doctor}. */
@Command(
        name = "doctor",
        description = "Tries the database, each data source and each channel.",
        footer = "  postrider doctor")
public final class DoctorCommand extends Subcommand {
    @Override
    int run(Wiring wiring, Terminal terminal) {
        Configuration configuration = wiring.configuration();
        var doctor = new Doctor();
        var progress = new ProgressLine(terminal);
        doctor.examine(
                "configuration",
                () -> configuration.file() == null
                        ? "there is no file, so the defaults apply"
                        : configuration.file() + " has no mistakes");
        if (doctor.examine("database", () -> Doctor.database(wiring.store(), wiring.database()))) {
            doctor.examine("clock", () -> Doctor.clock(wiring.store(), wiring.localClock()));
            doctor.examine(
                    "definitions",
                    () -> Doctor.definitions(
                            wiring.store(),
                            configuration.channels().keySet(),
                            configuration.dataSources().keySet()));
        }
        for (String name : configuration.dataSources().keySet()) {
            progress.show("Trying data source " + name);
            doctor.examine("data source " + name, () -> Doctor.dataSource(name, wiring.databases()));
        }
        for (EventSource source : configuration.eventSources()) {
            doctor.examine("event source " + source.name(), () -> Doctor.eventSource(source, wiring.databases()));
        }
        configuration.reportServers().forEach((name, server) -> {
            progress.show("Trying report server " + name);
            doctor.examine("report server " + name, () -> SsrsEngine.probe(name, server.get()));
        });
        for (String name : configuration.channels().keySet()) {
            progress.show("Trying channel " + name);
            doctor.examine(
                    "channel " + name,
                    () -> wiring.channels(name::equals)
                            .get(name)
                            .plugin()
                            .probe()
                            .orElse("its settings are in order, but it cannot be tried without delivering"));
        }
        List<Doctor.Checkup> checkups = doctor.checkups();
        report(
                checkups.stream()
                        .map(it -> new JsonObject()
                                .put("part", it.part())
                                .put("ok", it.ok())
                                .put("message", it.message()))
                        .toList(),
                () -> {
                    var table = new Table("PART", "RESULT", "DETAILS");
                    checkups.forEach(it -> table.row(it.part(), it.ok() ? "ok" : "FAILED", it.message()));
                    table.print(terminal);
                });
        return checkups.stream().allMatch(Doctor.Checkup::ok) ? Exit.DONE : Exit.FAILED;
    }
}
