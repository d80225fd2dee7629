package org.postrider.bench.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.postrider.bench.Machine;
import org.postrider.bench.Table;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the measurements, and prints their tables. */
@Command(name = "bench/speed", mixinStandardHelpOptions = true, description = "Measures Postrider against its peers.")
public final class Speed implements Callable<Integer> {
    private enum Work {
        STATUS,
        BURST,
        FILES,
        LATENCY,
        STALLS,
        RENDER,
        RDL,
        MATRIX,
        MAIL,
        MORNING,
        JOBS,
        GROWTH,
        CONSOLE,
        VIEWER,
        BROWSING;

        void measure(Bench bench) throws Exception {
            switch (this) {
                case STATUS -> StatusTime.measure(bench);
                case BURST -> Burst.measure(bench);
                case FILES -> FileBacklog.measure(bench);
                case LATENCY -> Latency.measure(bench);
                case STALLS -> BesideSlowWork.measure(bench);
                case RENDER -> Render.measure(bench);
                case RDL -> RdlTable.measure(bench);
                case MATRIX -> RdlMatrix.measure(bench);
                case MAIL -> Mailing.measure(bench);
                case MORNING -> Morning.measure(bench);
                case JOBS -> StepOverhead.measure(bench);
                case GROWTH -> Growth.measure(bench);
                case BROWSING -> Browsing.measure(bench);
                case CONSOLE -> ConsolePages.measure(bench);
                case VIEWER -> ViewerTurns.measure(bench);
            }
        }
    }

    @Mixin
    private Machine machine;

    @Parameters(paramLabel = "WORK", description = "Some of: ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Work> chosen = new ArrayList<>();

    @Option(
            names = "--workers",
            description =
                    "Postrider's workers and its peers' threads, where a rate is measured. Default: ${DEFAULT-VALUE}.")
    private int workers = 64;

    public static void main(String[] arguments) {
        Machine.runAndExit(new CommandLine(new Speed()).setCaseInsensitiveEnumValuesAllowed(true), arguments);
    }

    @Override
    public Integer call() throws Exception {
        var bench = new Bench(
                machine,
                workers,
                new Table("Work", "Postrider", "Against", "Ratio", "Target", "Met"),
                new Table("Also", "Measured"));
        for (Work work : chosen.isEmpty() ? List.of(Work.values()) : chosen) {
            Machine.say("measuring " + work.name().toLowerCase(Locale.ROOT));
            work.measure(bench);
        }
        System.out.println(bench.targets() + "\n" + bench.figures());
        return 0;
    }
}
