package org.postrider.cli.command;

import java.util.List;
import org.postrider.admin.Doctor;
import org.postrider.admin.json.ActionJson;
import org.postrider.cli.print.Table;
import org.postrider.cli.print.Terminal;
import org.postrider.cli.wiring.Checkups;
import org.postrider.cli.wiring.Wiring;
import picocli.CommandLine.Command;

/** Implements {@code postrider doctor}. */
@Command(
        name = "doctor",
        description = "Tries the database, each data source and each channel.",
        footer = "  postrider doctor")
public final class DoctorCommand extends Subcommand {
    @Override
    int run(Wiring wiring, Terminal terminal) {
        List<Doctor.Checkup> checkups = Checkups.of(wiring, new ProgressLine(terminal)::show);
        report(checkups.stream().map(ActionJson::of).toList(), () -> {
            var table = new Table("PART", "RESULT", "DETAILS");
            checkups.forEach(it -> table.row(it.part(), label(it.result()), it.message()));
            table.print(terminal);
        });
        return checkups.stream().allMatch(Doctor.Checkup::ok) ? Exit.DONE : Exit.FAILED;
    }

    private static String label(Doctor.Result result) {
        return result == Doctor.Result.OK ? "ok" : result.name();
    }
}
