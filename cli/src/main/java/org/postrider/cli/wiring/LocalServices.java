package org.postrider.cli.wiring;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.postrider.admin.Doctor;
import org.postrider.admin.json.JsonObject;
import org.postrider.console.service.Backend;
import org.postrider.processor.channel.ConfiguredChannels;
import org.postrider.processor.event.DryRun;
import org.postrider.queue.value.NewEvent;
import org.postrider.queue.value.NewRecord;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.rdl.assembly.Assemblies;
import org.postrider.reports.runner.ReportRunner;

/** Gives the console the parts that it may not know. All are made beforehand, since a {@link Wiring} is for one thread. */
record LocalServices(
        Assemblies assemblies, DryRun dryRun, ReportRunner runner, ConfiguredChannels channels, Supplier<Wiring> fresh)
        implements Backend.Machine {
    @Override
    public List<NewRecord> dryRun(NewEvent event) throws ReportException {
        return dryRun.foresee(event, runner);
    }

    @Override
    public String channelForSamplesOf(String channel) {
        return channels.forSamplesOf(channel);
    }

    @Override
    public List<String> sendersOf(String channel) {
        return channels.sendersOf(channel);
    }

    @Override
    public List<Doctor.Checkup> checkups() {
        try (Wiring wiring = fresh.get()) {
            return Checkups.of(wiring, progress -> {});
        }
    }

    @Override
    public JsonObject checkRdl(String text) {
        return RdlSupportCheck.of(Path.of("report.rdl"), () -> text, name -> Optional.empty(), assemblies)
                .json();
    }
}
