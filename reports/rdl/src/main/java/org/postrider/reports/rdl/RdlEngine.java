package org.postrider.reports.rdl;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportSource;
import org.postrider.model.settings.RdlOutline;
import org.postrider.model.settings.SettingProblem;
import org.postrider.model.text.PackedText;
import org.postrider.reports.api.Choices;
import org.postrider.reports.api.DataSources;
import org.postrider.reports.api.KnownQueries;
import org.postrider.reports.api.Prompt;
import org.postrider.reports.api.RenderRequest;
import org.postrider.reports.api.RenderSummary;
import org.postrider.reports.api.ReportEngine;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.rdl.data.Outlines;
import org.postrider.reports.rdl.data.Queries;
import org.postrider.reports.rdl.data.QueryInputs;
import org.postrider.reports.rdl.data.QueryListing;
import org.postrider.reports.rdl.data.TestData;
import org.postrider.reports.rdl.design.Finding;
import org.postrider.reports.rdl.design.Project;
import org.postrider.reports.rdl.parse.ProjectReader;
import org.postrider.reports.rdl.scope.CancellationCheck;
import org.postrider.reports.rdl.scope.MemoryBudget;
import org.postrider.reports.rdl.scope.RenderFailure;
import org.postrider.reports.rdl.vb.EvaluationException;
import org.postrider.reports.rdl.vb.LimitException;
import org.postrider.reports.rdl.vb.UnsupportedException;

/** The engine for reports that are RDL files. */
public final class RdlEngine implements ReportEngine {
    private static final int MOST_NAMED = 5;
    private static final double SHARE_OF_HEAP = 0.75;

    private final TestData standIns;
    private final long mostMemory;
    private final AtomicLong takenMemory = new AtomicLong();
    /** Keys are compared by identity, so a version that is replaced takes its design with it. */
    private final Cache<ReportSource.Rdl, Project> projects =
            Caffeine.newBuilder().weakKeys().softValues().maximumSize(50).build();

    public RdlEngine() {
        this(TestData.NONE);
    }

    public RdlEngine(TestData standIns) {
        this(standIns, (long) (Runtime.getRuntime().maxMemory() * SHARE_OF_HEAP));
    }

    RdlEngine(TestData standIns, long mostMemory) {
        this.standIns = standIns;
        this.mostMemory = mostMemory;
    }

    /**
     * Reads a file and those that it refers to.
     *
     * @throws InvalidValueException with the file and line, if one is no valid report
     */
    public static RdlOutline outline(String file, String text, RdlOutline.Folder folder) {
        return Outlines.of(ProjectReader.read(file, text, folder));
    }

    @Override
    public boolean renders(Report report) {
        return report.source() instanceof ReportSource.Rdl;
    }

    @Override
    public List<SettingProblem> checkReport(Report report) {
        Project project = project(report);
        List<SettingProblem> complaints = new ArrayList<>();
        refusal(report, project).ifPresent(message -> complaints.add(new SettingProblem("rdl", message)));
        if (report.reuse().snapshot() != null && QueryInputs.includeUser(project)) {
            complaints.add(
                    new SettingProblem(
                            "snapshot",
                            "its queries depend on User!UserID, and a snapshot is the same for everybody; use a cache, which is kept for each user"));
        }
        project.main().parameters().stream()
                .filter(own -> !own.nullable()
                        && report.parameters().stream()
                                .anyMatch(it -> it.name().equals(own.name()) && it.defaultsToNull()))
                .forEach(own -> complaints.add(new SettingProblem(
                        "parameters",
                        "the RDL file does not let parameter " + own.name()
                                + " be NULL; give it another default, or make it Nullable there")));
        return complaints;
    }

    @Override
    public String variant(RenderRequest request) {
        Project project = project(request.report());
        return (QueryInputs.includeClock(project) ? request.due().toLocalDate().toString() : "")
                + (QueryInputs.includeUser(project) ? " for " + request.user() : "");
    }

    @Override
    public long fetch(RenderRequest request, DataSources data) throws ReportException {
        return withoutOutput(request, data, Rendering::fetch);
    }

    @Override
    public KnownQueries queries(Report report) {
        return QueryListing.of(project(report), source(report).sources());
    }

    @Override
    public boolean isPersonal(Report report) {
        return QueryInputs.isUserRead(project(report));
    }

    @Override
    public boolean mayQueryByLocale(Report report) {
        return QueryInputs.mayIncludeLocale(project(report));
    }

    @Override
    public List<Prompt> prompts(Report report) {
        return report.parameters().stream()
                .map(it -> Outlines.prompt(it, project(report)))
                .toList();
    }

    @Override
    public Map<String, Choices> choices(RenderRequest request, DataSources data) throws ReportException {
        return withoutOutput(request, data, Rendering::choices);
    }

    @Override
    public RenderSummary render(RenderRequest request, Format format, DataSources data, OutputStream out)
            throws ReportException, IOException {
        return within(request, data, rendering -> rendering.write(format, out));
    }

    private interface Work<T> {
        T apply(Rendering rendering) throws ReportException, IOException;
    }

    private <T> T withoutOutput(RenderRequest request, DataSources data, Work<T> work) throws ReportException {
        try {
            return within(request, data, work);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The interpreter's exceptions are the report's failures, and must not pass for faults in Postrider. */
    private <T> T within(RenderRequest request, DataSources data, Work<T> work) throws ReportException, IOException {
        try (var rendering = start(request, data)) {
            return work.apply(rendering);
        } catch (RenderFailure e) {
            throw e.reason();
        } catch (EvaluationException | LimitException | UnsupportedException e) {
            throw ReportException.permanent(source(request.report()).file() + ": " + e.getMessage(), e);
        }
    }

    private Rendering start(RenderRequest request, DataSources data) throws ReportException {
        Project project = project(request.report());
        Optional<String> refusal = refusal(request.report(), project);
        if (refusal.isPresent()) {
            throw ReportException.permanent(refusal.get(), null);
        }
        standIns.check(project);
        Map<String, String> sources = source(request.report()).sources();
        return new Rendering(
                project,
                request,
                data.recordedFor().orElse(request.due()),
                standIns,
                new Queries(
                        data,
                        name -> sources.getOrDefault(name, name),
                        request.report().timeout()),
                new MemoryBudget(takenMemory, mostMemory),
                new CancellationCheck(data.cancellation(), request.report().timeout()));
    }

    private Optional<String> refusal(Report report, Project project) {
        List<Finding> problems = standIns.remaining(project);
        return problems.isEmpty() || source(report).allowPlaceholders()
                ? Optional.empty()
                : Optional.of(problems.stream()
                                .limit(MOST_NAMED)
                                .map(Finding::toString)
                                .collect(Collectors.joining("; "))
                        + (problems.size() > MOST_NAMED
                                ? "; and " + (problems.size() - MOST_NAMED) + " more, which postrider rdl check lists"
                                : "")
                        + ". Change the report, or allow placeholders to have these marked in it");
    }

    private Project project(Report report) {
        return projects.get(source(report), source -> {
            RdlOutline.Folder folder =
                    name -> Optional.ofNullable(source.files().get(name)).map(PackedText::text);
            return ProjectReader.read(source.file(), folder.find(source.file()).orElseThrow(), folder);
        });
    }

    private static ReportSource.Rdl source(Report report) {
        return (ReportSource.Rdl) report.source();
    }
}
